import type { ComponentChildren } from 'preact';
import { type Tier, tierTitle } from '../../../core/tiers.ts';
import * as challenge from '../../../messages/compiled/maze-challenge.ts';
import * as say from '../../../messages/compiled/maze-play.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { termsOf } from '../../../shell/terms.ts';
import { controlsOf } from '../../../shell/web/arcade.ts';
import { Card, TermsLine, TO_BOARD } from '../../../shell/web/cards.tsx';
import { Keys } from '../../../shell/web/parts.tsx';
import { MAZE_CHALLENGE } from '../cabinet.ts';
import { SPRINT_ID } from '../rules/identity.ts';
import { BOT_PACE } from '../settings.ts';
import { MAZE_CONTROLS } from './controls.ts';
import { Sprite } from './parts.tsx';
import type { SpriteName } from './scene/prop-art.ts';

const itemsOf = (meanings: Readonly<Partial<Record<SpriteName, string>>>) =>
  Object.entries(meanings).map(([name, meaning]) => (
    <li key={name}>
      <Sprite name={name as SpriteName} />
      {meaning}
    </li>
  ));

export const Legend = () => <ul class="legend">{itemsOf(say.legend)}</ul>;

export function HowToPlay({ host, hasLegend = true }: { host: Host; hasLegend?: boolean }) {
  const ways = controlsOf(host.profile, MAZE_CONTROLS).slice(0, 4);
  const keysAt = (choice: number) => () => <Keys codes={ways.flatMap(({ keys }) => keys[choice] ?? [])} />;
  return (
    <>
      {hasLegend && <Legend />}
      <p class="for-keys">
        {say.byKeys({ arrows: keysAt(0), letters: keysAt(1) })}
        <small>{say.corners}</small>
      </p>
      <p class="for-touch">{say.byTouch}</p>
      <p class="for-pad">{say.byPad}</p>
    </>
  );
}

export function StartCard({ host, tier, start }: { host: Host; tier: Tier; start(): void }) {
  return (
    <Card title={say.botTitle({ tier: tierTitle(tier) })} actions={[{ label: say.start, run: start }]}>
      <p>{say.briefing}</p>
      <HowToPlay host={host} />
      <TermsLine
        terms={termsOf(host.profile, MAZE_CHALLENGE, tier)}
        pace={chosen(host.profile, BOT_PACE).value}
      />
    </Card>
  );
}

export function SprintCard({ host, start }: { host: Host; start(): void }) {
  const { flame, key, exit } = say.sprintSteps;
  const online = (mode: 'online' | 'quick') => ({
    label: challenge.modes[mode].title,
    href: `#/${MAZE_CONTROLS.path}/${mode}?${SPRINT_ID}`,
  });
  return (
    <Card
      title={challenge.sprint.title}
      actions={[{ label: say.start, run: start }]}
      links={[online('online'), online('quick')]}
    >
      <ol class="legend steps">{itemsOf({ flame, key, exit })}</ol>
      <HowToPlay host={host} hasLegend={false} />
    </Card>
  );
}

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  const toBots = { label: say.playBot, href: `#/${MAZE_CONTROLS.path}` };
  return (
    <Card title={title} tone="loss" actions={[toBots]} links={[TO_BOARD]}>
      <p role="alert">{children}</p>
    </Card>
  );
}
