import type { ComponentChildren } from 'preact';
import { type Tier, tierTitle } from '../../../core/tiers.ts';
import { isWaiting } from '../../../progress/board.ts';
import { paceMark } from '../../../progress/records.ts';
import { rewardText } from '../../../progress/rewards.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { PRACTICE_NOTE } from '../../../shell/news.ts';
import { controlsOf } from '../../../shell/web/arcade.ts';
import { Dialog, Keys } from '../../../shell/web/parts.tsx';
import { MAZE_CHALLENGE } from '../challenge.ts';
import type { Duel } from '../duel.ts';
import { BOT_PACE } from '../settings.ts';
import { MAZE_CONTROLS } from './controls.ts';
import type { SpriteName } from './scene/prop-art.ts';
import { Sprite } from './stage.tsx';

const LEGEND: readonly (readonly [SpriteName, string])[] = [
  ['key', 'Find your key'],
  ['exit', 'Then your exit'],
  ['compass', 'Points to exit'],
  ['artifact', 'See further'],
  ['fountain', 'A landmark'],
  ['rivalKey', "Your rival's"],
];

function Legend() {
  return (
    <ul class="legend">
      {LEGEND.map(([name, meaning]) => (
        <li key={name}>
          <Sprite name={name} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function HowToPlay({ host }: { host: Host }) {
  const ways = controlsOf(host.profile, MAZE_CONTROLS).slice(0, 4);
  const keysAt = (choice: number) => ways.flatMap(({ keys }) => keys[choice] ?? []);
  return (
    <>
      <Legend />
      <p class="for-keys">
        Hold <Keys codes={keysAt(0)} /> <Keys codes={keysAt(1)} />
        <small>Hold two at once to take a corner at speed.</small>
      </p>
      <p class="for-touch">Hold the pad to walk, or swipe to run to the next turning.</p>
      <p class="for-pad">Walk with the stick or the d-pad.</p>
    </>
  );
}

export function BoardLink({ label = 'Board' }: { label?: string }) {
  return (
    <a class="button quiet" href="#/" data-back>
      {label}
    </a>
  );
}

export function StartCard({ host, tier, start }: { host: Host; tier: Tier; start(): void }) {
  const { gameType, tiers } = MAZE_CHALLENGE;
  const pays = isWaiting(host.profile, gameType);
  const pace = paceMark(chosen(host.profile, BOT_PACE).value);
  return (
    <Dialog title={`${tierTitle(tier)} bot`}>
      <p>Two torches, one maze and no map. The first one out wins.</p>
      <HowToPlay host={host} />
      <p class={pays ? 'reward' : 'aside'}>
        {pays ? `Win: ${rewardText(tiers[tier].reward)}` : PRACTICE_NOTE}
        {pace && ` (playing${pace})`}
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={start}>
          Light the torch
        </button>
      </div>
    </Dialog>
  );
}

export function PauseCard({ duel, close }: { duel: Duel; close(): void }) {
  return (
    <Dialog title={duel.canPause ? 'Paused' : 'Resign'}>
      {!duel.canPause && <p>Your rival is still running: a match against a person has no pause.</p>}
      <Legend />
      <div class="actions">
        <button type="button" class="primary" data-back onClick={close}>
          Resume
        </button>
        <button type="button" disabled={duel.status.state !== 'open'} onClick={() => duel.resign()}>
          Resign
        </button>
        {duel.status.state !== 'open' && (
          <a class="button" href="#/">
            Leave
          </a>
        )}
      </div>
    </Dialog>
  );
}

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Dialog title={title} tone="loss">
      <p role="alert">{children}</p>
      <div class="actions">
        <a class="button primary" href={`#/${MAZE_CONTROLS.path}`}>
          Play a bot
        </a>
        <BoardLink />
      </div>
    </Dialog>
  );
}
