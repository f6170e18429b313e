import { counted } from '../../../../core/text.ts';
import { SHIELD_STREAK } from '../../rules/avalanche.ts';
import type { Event } from '../../rules/events.ts';
import { QUESTS } from '../../rules/fork.ts';
import type { Asked } from '../../rules/views.ts';
import { ordinal } from '../ordinal.ts';
import type { IconName } from './icons.tsx';

export const tiles = (count: number): string => counted(count, 'tile');

export function purposeText({ purpose, round }: Asked): string | undefined {
  if (purpose === 'hermit' || purpose === 'forge') {
    return `${purpose === 'hermit' ? 'The hermit asks' : 'Forging ahead'}: ${round} of ${QUESTS[purpose].questions}`;
  }
  return {
    climb: undefined,
    compass: 'Answer this to win the Map & Compass',
    tunnel: 'Answer this to get through the tunnel',
  }[purpose];
}

function questText({ quest, isWon, from, to }: Extract<Event, { type: 'questEnded' }>): string {
  if (!isWon)
    return quest === 'puzzle'
      ? 'You leave the puzzle, and lose nothing.'
      : `You lose your way, and slip back to tile ${to}.`;
  return quest === 'hermit'
    ? 'The hermit shows you back to the path.'
    : `You find a way through, and climb ${tiles(to - from)}!`;
}

/** What happened, told to the pupil that it happened to. */
export function storyOf(event: Event): readonly [IconName, string] | undefined {
  const climbed = 'from' in event ? tiles(event.to - event.from) : '';
  switch (event.type) {
    case 'climbed':
      return ['peak', `You climb ${climbed}.`];
    case 'checkpoint':
      return ['tent', `Checkpoint! No avalanche can take you below tile ${event.tile}.`];
    case 'summit':
      return ['peak', `You reach the summit, ${ordinal(event.arrival)} in the class!`];
    case 'avalanche':
      return ['avalanche', `Avalanche! It sweeps you from tile ${event.from} down to ${event.to}.`];
    case 'shieldEarned':
      return ['shield', `${SHIELD_STREAK} in a row! You earn a shield against one avalanche.`];
    case 'shieldUsed':
      return ['shield', 'Your shield holds, and the avalanche roars past.'];
    case 'compassWon':
      return ['compass', 'The Map & Compass is yours. It will help at the fork.'];
    case 'compassMissed':
      return ['compass', 'The Map & Compass stays buried. You lose nothing.'];
    case 'compassBoost':
      return ['compass', `You know this ground, and gain ${climbed} more.`];
    case 'fork':
      return event.to > event.from
        ? ['fork', `The safe route! You climb ${climbed}.`]
        : ['lost', 'That was the wrong path.'];
    case 'questEnded':
      return [event.isWon ? 'peak' : 'lost', questText(event)];
    case 'tunnelJumped':
      return ['tunnel', `Through the tunnel! You leap ${climbed}.`];
    case 'tunnelMissed':
      return ['tunnel', 'The tunnel is blocked. You lose nothing.'];
    default:
      return undefined;
  }
}
