// The game in words.
import { counted } from '../../../../core/text.ts';
import type { Event, Happening, Quest } from '../../rules/events.ts';
import type { Range, Weather } from '../../rules/mountain.ts';
import type { Options } from '../../rules/options.ts';
import { ordinal } from '../ordinal.ts';

export const WEATHER_NAMES: Record<Weather, string> = { sunny: 'Sunny', snow: 'Snow', blizzard: 'Blizzard' };

export const OPTION_NAMES: Record<keyof Options, string> = {
  weather: 'Weather',
  dangerCentres: 'Danger zones',
  checkpoints: 'Checkpoints',
  shieldWindow: 'Shield window',
  tunnelWindow: 'Tunnel window',
  stride: 'Stride',
  timeLimits: 'Question timers',
  ending: 'Ending',
  minutes: 'Time limit',
  teams: 'Teams',
  generatedNames: 'Generated names',
  filtersNames: 'Rude-name filter',
};

export const ENDING_TEXTS: Record<Options['ending'], string> = {
  first: 'First to the summit',
  firstThree: 'First three to the summit',
  everyone: 'Everyone to the summit',
  time: 'Highest when time is up',
  host: 'Until the teacher says',
};

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const AND = new Intl.ListFormat('en-GB');

export const listed = (items: readonly (string | number)[]): string =>
  AND.format(items.map(String)) || 'none';

export const rangeText = ({ from, to }: Range): string => (from === to ? `${from}` : `${from} to ${to}`);

const QUEST_TEXTS: Record<Quest, { chosen: string; won: string; lost: string }> = {
  hermit: {
    chosen: 'went to seek the hermit',
    won: 'answered the hermit',
    lost: 'was stumped by the hermit',
  },
  forge: { chosen: 'is forging ahead alone', won: 'forged a new trail', lost: 'got lost forging ahead' },
  puzzle: {
    chosen: 'is piecing the map together',
    won: 'solved the map puzzle',
    lost: 'gave up the map puzzle',
  },
};

function outcome({ from, to }: Range): string {
  if (from === to) return `stays on tile ${to}`;
  return `${to > from ? 'climbed' : 'slipped'} ${counted(Math.abs(to - from), 'tile')} to ${to}`;
}

type Of<Type, Each = Happening> = Each extends { type: infer Types }
  ? Type extends Types
    ? Each
    : never
  : never;

/** Those about a pupil follow the pupil's name. */
const SENTENCES: { [Type in Happening['type']]: string | ((event: Of<Type>) => string) } = {
  joined: 'joined the climb.',
  renamed: 'was renamed by the teacher.',
  removed: 'was removed from the game.',
  handedBack: 'is back, on another device.',
  shieldEarned: 'earned a shield.',
  compassWon: 'won the Map & Compass.',
  compassMissed: 'missed the Map & Compass.',
  tunnelOffered: 'found a tunnel.',
  tunnelDeclined: 'walked past the tunnel.',
  tunnelMissed: 'met a dead end in the tunnel.',
  shieldUsed: ({ centre }) => `held off the avalanche at ${centre} with a shield.`,
  checkpoint: ({ tile }) => `reached checkpoint ${tile}.`,
  summit: ({ arrival }) => `is ${ordinal(arrival)} to the summit!`,
  climbed: (move) => `${outcome(move)}.`,
  compassBoost: (move) => `checked the compass and ${outcome(move)}.`,
  tunnelJumped: ({ from, to }) => `tunnelled from ${from} up to ${to}!`,
  avalanche: ({ from, to }) => `was swept from ${from} down to ${to || 'base camp'} by an avalanche.`,
  fork(move) {
    if (move.choice === 'compass') return `read the map at the fork and ${outcome(move)}.`;
    return `went ${move.choice} at the fork and ${move.to > move.from ? outcome(move) : 'lost the path'}.`;
  },
  questChosen: ({ quest }) => `${QUEST_TEXTS[quest].chosen}.`,
  questEnded: (move) => `${QUEST_TEXTS[move.quest][move.isWon ? 'won' : 'lost']} and ${outcome(move)}.`,
  started: 'The climb has begun!',
  paused: 'The teacher paused the game.',
  resumed: 'The climb goes on.',
  ended: 'The climb is over.',
  locked: 'The game is locked to newcomers.',
  unlocked: 'The game is open to newcomers.',
  optionsChanged: ({ changed }) =>
    `The teacher changed the ${listed(changed.map((key) => OPTION_NAMES[key].toLowerCase()))}.`,
  hostAvalanche: ({ centre, struck }) =>
    `The teacher set off an avalanche at ${centre}, with ${struck ? counted(struck, 'climber') : 'nobody'} in its path.`,
};

export function sentenceOf(event: Event): string {
  const sentence = SENTENCES[event.type] as string | ((event: Happening) => string);
  return typeof sentence === 'string' ? sentence : sentence(event);
}
