import * as say from '../../../messages/compiled/host.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { LessonOptions } from '../../rules/options.ts';
import { useFit } from '../fit.ts';
import { GuardedButton } from '../taps.tsx';
import { type Joining, JoinPoster, Remedies } from './joining.tsx';
import type { GameProps } from './live-game.ts';
import { NoPhones } from './no-phones.tsx';
import { type BoardScreens, useScreens } from './screens.ts';

/** The latest to join. The class list has them all. */
const MOST_SHOWN = 200;
const FIT_STEPS = 5;

function hidesNames(lobby: HTMLElement): boolean {
  const names = lobby.querySelector('ul');
  return names !== null && names.scrollHeight > names.clientHeight;
}

/** Options carry over from the last game, so they are said before Start is pressed. */
function termsOf({ words }: BoardScreens, options: LessonOptions): string {
  const { ending, minutes, teams } = options;
  const goal =
    ending === 'time' ? say.afterMinutes({ ending: words.endings.time, minutes }) : words.endings[ending];
  return [goal, ...words.conditions(options), ...(teams > 0 ? [say.teamCount({ teams })] : [])].join(' · ');
}

export function Lobby({ game, view, joining }: GameProps & { joining: Joining }) {
  const screens = useScreens();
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
      <section class="base-camp" aria-label={say.baseCamp}>
        <div class="panel-head">
          <h2 aria-live="polite">{say.headcount({ count: present.length, isLocked: view.isLocked })}</h2>
          <GuardedButton class="primary start" onClick={() => game.send({ type: 'start' })}>
            <PixelText text={say.start} />
          </GuardedButton>
        </div>
        <p class="aside">
          {view.pace === 'together'
            ? say.togetherTerms({ count: view.questionCount })
            : termsOf(screens, view.options)}
        </p>
        {joining.base && game.everyone.size === 0 && <Remedies />}
        {view.pace === 'together' && present.length === 0 && <NoPhones game={game} view={view} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a crowd's list scrolls, also by keyboard. */}
        <ul tabIndex={0} aria-label={say.climbers}>
          {shown.map(({ id, look, team, name, isConnected, isProxy }) => (
            <li key={id} class={isConnected || isProxy ? '' : 'away'}>
              <screens.Avatar look={look} team={team} />
              <bdi>{name}</bdi>
            </li>
          ))}
          {present.length > MOST_SHOWN && <li>{say.andMore({ count: present.length - MOST_SHOWN })}</li>}
        </ul>
      </section>
    </div>
  );
}
