import * as say from '../../../../messages/compiled/summit-phone.ts';
import type { Event } from '../../rules/events.ts';
import { Icon, type IconName } from './icons.tsx';

/** What happened, told to the pupil that it happened to. */
export function storyOf(event: Event): readonly [IconName, string] | undefined {
  const tiles = 'from' in event ? event.to - event.from : 0;
  switch (event.type) {
    case 'climbed':
      return ['peak', event.pull ? say.pulled({ tiles, pull: event.pull }) : say.climbed({ tiles })];
    case 'checkpoint':
      return ['tent', say.checkpoint(event)];
    case 'summit':
      return ['peak', say.summit(event)];
    case 'avalanche':
      return ['avalanche', say.swept(event)];
    case 'shieldEarned':
      return ['shield', say.shieldEarned];
    case 'shieldUsed':
      return ['shield', say.shieldUsed];
    case 'compassWon':
      return ['compass', say.compassWon];
    case 'compassMissed':
      return ['compass', say.compassMissed];
    case 'compassBoost':
      return ['compass', say.compassBoost({ tiles })];
    case 'fork':
      return tiles > 0 ? ['fork', say.safeRoute({ tiles })] : ['lost', say.wrongPath];
    case 'questEnded':
      return event.isWon ? ['peak', say.questWon({ ...event, tiles })] : ['lost', say.questLost(event)];
    case 'tunnelJumped':
      return ['tunnel', say.tunnelJumped({ tiles })];
    case 'tunnelMissed':
      return ['tunnel', say.tunnelMissed];
    default:
      return undefined;
  }
}

export function Story({ events }: { events: readonly Event[] }) {
  return (
    <ul class="story">
      {events.map((event) => {
        const [icon, text] = storyOf(event) ?? [];
        return (
          icon && (
            <li key={event.id} class={event.type}>
              <Icon name={icon} />
              {text}
            </li>
          )
        );
      })}
    </ul>
  );
}
