import { useState } from 'preact/hooks';
import { tierTitle } from '../../../../core/tiers.ts';
import { isWaiting } from '../../../../progress/board.ts';
import { paceMark } from '../../../../progress/records.ts';
import { rewardText } from '../../../../progress/rewards.ts';
import { chosen } from '../../../../progress/settings.ts';
import { PRACTICE_NOTE } from '../../../../shell/news.ts';
import { Choices } from '../../../../shell/web/choices.tsx';
import { Dialog } from '../../../../shell/web/parts.tsx';
import type { Exit } from '../../../../shell/web/play-frame.tsx';
import { MOTION } from '../../../../shell/web/preferences.ts';
import { TRACT_CABINET } from '../../cabinet.ts';
import { TRACT_CHALLENGE } from '../../challenge.ts';
import { LEVELS } from '../../levels/registry.ts';
import { PACE } from '../../settings.ts';
import { ControlName, type Skill } from '../hud/control-names.tsx';
import { counts } from '../order.ts';
import type { Sitting } from '../sitting.ts';
import { BRIEFINGS, flightTimeText } from '../words.ts';

export interface CardProps {
  readonly sitting: Sitting;
  readonly exit: Exit;
}

/** What the flight is worth. */
export function termsOf({ host: { profile }, flight: { order } }: Sitting): string {
  const { pilot, setup } = order;
  if (typeof pilot === 'object') return `Verified: it plays to hash ${pilot.hash}.`;
  if (!counts(profile, order)) return 'Practice: it pays nothing, and nothing is saved.';
  if (!isWaiting(profile, TRACT_CHALLENGE.gameType)) return `${PRACTICE_NOTE} Medals count.`;
  return `Win: ${rewardText(TRACT_CHALLENGE.tiers[setup.tier].reward)}`;
}

export function ExitButton({ exit }: { exit: Exit }) {
  return (
    <button type="button" class="quiet" data-back onClick={exit.leave}>
      {exit.label}
    </button>
  );
}

const SKILLS: readonly Skill[] = ['steer', 'fire', 'roll', 'boost', 'brake'];

function Legend({ sitting: { host, hands } }: { sitting: Sitting }) {
  if (hands.device === 'touch')
    return <p class="tract-note">Drag anywhere to steer. Hold Fire to lock on.</p>;
  const named = { profile: host.profile, device: hands.device };
  return (
    <>
      <dl class="tract-legend">
        {SKILLS.map((skill) => (
          <div key={skill}>
            <dt>{skill}</dt>
            <dd>
              <ControlName {...named} skill={skill} />
              {hands.device === 'keys' && <ControlName {...named} skill={skill} choice={1} />}
            </dd>
          </div>
        ))}
      </dl>
      {hands.device === 'keys' && (
        <p class="tract-note">Or steer with the mouse: its buttons fire and roll.</p>
      )}
    </>
  );
}

function ComfortCard({ sitting: { host }, close }: { sitting: Sitting; close(): void }) {
  return (
    <Dialog title="Comfort">
      <div class="tract-comfort">
        {[...TRACT_CABINET.settings, MOTION].map((setting) => (
          <Choices key={setting.key} host={host} setting={setting} />
        ))}
      </div>
      <div class="actions">
        <button type="button" class="primary" data-back onClick={close}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

export function StartCard({ sitting, exit }: CardProps) {
  const [isAdjusting, setAdjusting] = useState(false);
  if (isAdjusting) return <ComfortCard sitting={sitting} close={() => setAdjusting(false)} />;
  const { setup, pilot } = sitting.flight.order;
  const { level, tier, from } = setup;
  const terms = termsOf(sitting);
  const pace = paceMark(chosen(sitting.host.profile, PACE).value);
  return (
    <Dialog title={level.name}>
      {LEVELS.includes(level) && <p>{BRIEFINGS[level.id]}</p>}
      <p class="tract-note">
        {tierTitle(tier)}
        {pace}
        {from > 0 && ` from ${from}`} · par {flightTimeText(level.par.time)} and {level.par.score} points
        <br />
        <span class={terms.startsWith('Win') ? 'reward' : undefined}>{terms}</span>
      </p>
      {pilot === 'player' && <Legend sitting={sitting} />}
      <div class="actions minor">
        <button type="button" class="primary" onClick={() => sitting.fly()}>
          {pilot === 'player' ? 'Launch' : 'Watch'}
        </button>
        <button type="button" class="quiet" onClick={() => setAdjusting(true)}>
          Comfort
        </button>
        <ExitButton exit={exit} />
      </div>
    </Dialog>
  );
}

export function PauseCard({ sitting }: CardProps) {
  const [isAdjusting, setAdjusting] = useState(false);
  if (isAdjusting) return <ComfortCard sitting={sitting} close={() => setAdjusting(false)} />;
  return (
    <Dialog title="Paused">
      {sitting.flight.order.pilot === 'player' && <Legend sitting={sitting} />}
      <div class="actions">
        <button type="button" class="primary" data-back onClick={() => sitting.fly()}>
          Resume
        </button>
        <button type="button" onClick={() => setAdjusting(true)}>
          Comfort
        </button>
        <button type="button" onClick={() => sitting.restart()}>
          Restart
        </button>
        <button type="button" onClick={() => sitting.quit()}>
          Quit
        </button>
      </div>
    </Dialog>
  );
}

export function TroubleCard({ title, text, exit }: { title: string; text: string; exit: Exit }) {
  return (
    <Dialog title={title} tone="loss">
      <p role="alert">{text}</p>
      <div class="actions minor">
        <ExitButton exit={exit} />
      </div>
    </Dialog>
  );
}
