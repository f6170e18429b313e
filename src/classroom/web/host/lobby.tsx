import { counted } from '../../../core/text.ts';
import type { Options } from '../../../games/summit/rules/options.ts';
import { ENDING_TEXTS, WEATHER_NAMES } from '../../../games/summit/web/host/sentences.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { useFit } from '../fit.ts';
import { GuardedButton } from '../taps.tsx';
import { type Joining, JoinPoster } from './joining.tsx';
import type { GameProps } from './live-game.ts';
import { Avatar } from './parts.tsx';

/** The latest to join. The class list has them all. */
const MOST_SHOWN = 200;
const FIT_STEPS = 5;

function hidesNames(lobby: HTMLElement): boolean {
  const names = lobby.querySelector('ul');
  return names !== null && names.scrollHeight > names.clientHeight;
}

/** Options carry over from the last game, so they are said before Start is pressed. */
function termsOf({ ending, minutes, weather, teams }: Options): string {
  const goal =
    ending === 'time' ? `${ENDING_TEXTS.time}, after ${counted(minutes, 'minute')}` : ENDING_TEXTS[ending];
  return [goal, WEATHER_NAMES[weather], ...(teams > 0 ? [`${teams} teams`] : [])].join(' · ');
}

export function Lobby({ game, view, joining }: GameProps & { joining: Joining }) {
  const { present } = game;
  const shown = present.slice(-MOST_SHOWN).reverse();
  const lobby = useFit<HTMLDivElement>(
    FIT_STEPS,
    hidesNames,
    [joining.bases, ...shown.map(({ name }) => name)].join(),
  );
  return (
    <div ref={lobby} class="host-lobby">
      <JoinPoster joining={joining} />
      <section class="base-camp" aria-label="Base camp">
        <div class="panel-head">
          <h2 aria-live="polite">
            {present.length > 0
              ? `${counted(present.length, 'climber')} at base camp`
              : 'Waiting for climbers…'}
            {view.isLocked && ' (locked to newcomers)'}
          </h2>
          <GuardedButton class="primary start" onClick={() => game.send({ type: 'start' })}>
            <PixelText text="Start" />
          </GuardedButton>
        </div>
        <p class="aside">{termsOf(view.options)}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a crowd's list scrolls, also by keyboard. */}
        <ul tabIndex={0} aria-label="Climbers">
          {shown.map(({ id, team, name, isConnected }) => (
            <li key={id} class={isConnected ? '' : 'away'}>
              <Avatar id={id} team={team} />
              <bdi>{name}</bdi>
            </li>
          ))}
          {present.length > MOST_SHOWN && <li>and {present.length - MOST_SHOWN} more</li>}
        </ul>
      </section>
    </div>
  );
}
