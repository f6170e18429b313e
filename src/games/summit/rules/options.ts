import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import { DANGER_CENTRES, type Range, type Slope, SUMMIT_TILE } from './mountain.ts';

export const ENDINGS = ['first', 'firstThree', 'everyone', 'time', 'host'] as const;

/** What the host can change, at any time, for everyone at once. */
export interface Options extends Slope {
  /** Among a pupil's own questions, counted from 1. Null means the first half-set, and at least 6. */
  readonly shieldWindow: Range | null;
  /** In tiles. */
  readonly tunnelWindow: Range;
  /** The tiles that a right answer climbs. */
  readonly stride: Range;
  readonly timeLimits: boolean;
  readonly ending: (typeof ENDINGS)[number];
  /** For the `time` ending. */
  readonly minutes: number;
  /** 0 for none. */
  readonly teams: number;
  /** Pupils who join are given a name instead of typing one. */
  readonly generatedNames: boolean;
  /** Whether typed names pass the rude-word filter, which also trips on some real names. */
  readonly filtersNames: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  weather: 'sunny',
  dangerCentres: DANGER_CENTRES,
  checkpoints: [25, 50, 75],
  shieldWindow: null,
  tunnelWindow: { from: 51, to: 70 },
  stride: { from: 2, to: 4 },
  timeLimits: true,
  ending: 'firstThree',
  minutes: 15,
  teams: 0,
  generatedNames: false,
  filtersNames: true,
};

export const MOST_CHECKPOINTS = 8;
export const MOST_TEAMS = 8;
const LONGEST_STRIDE = 20;
export const MOST_MINUTES = 240;
const LEAST_DEFAULT_SHIELD_WINDOW = 6;

export function shieldWindowOf(options: Options, questionCount: number): Range {
  return (
    options.shieldWindow ?? {
      from: 1,
      to: Math.max(LEAST_DEFAULT_SHIELD_WINDOW, Math.ceil(questionCount / 2)),
    }
  );
}

function faultInNumber(name: string, value: number, least: number, most: number): string | undefined {
  const isFine = Number.isInteger(value) && value >= least && value <= most;
  return isFine ? undefined : `${name} must be a whole number from ${least} to ${most}, not ${value}.`;
}

function faultInRange(name: string, { from, to }: Range, most: number): string | undefined {
  const backwards = to < from ? `The ${name} ends at ${to}, before it starts at ${from}.` : undefined;
  return (
    faultInNumber(`The start of the ${name}`, from, 1, most) ??
    faultInNumber(`The end of the ${name}`, to, 1, most) ??
    backwards
  );
}

/** The first thing wrong with well-shaped options, as a sentence for the host. */
export function faultInOptions(options: Options): string | undefined {
  const { checkpoints, dangerCentres, shieldWindow, teams } = options;
  const stray = dangerCentres.find((centre) => !DANGER_CENTRES.some((known) => known === centre));
  return [
    checkpoints.length > MOST_CHECKPOINTS &&
      `There can be at most ${MOST_CHECKPOINTS} checkpoints, not ${checkpoints.length}.`,
    ...checkpoints.map((tile) => faultInNumber('A checkpoint', tile, 1, SUMMIT_TILE - 1)),
    stray !== undefined && `Tile ${stray} is not a danger centre: those are ${DANGER_CENTRES.join(', ')}.`,
    shieldWindow && faultInRange('shield window', shieldWindow, QUIZ_LIMITS.questions),
    faultInRange('tunnel window', options.tunnelWindow, SUMMIT_TILE - 1),
    faultInRange('stride', options.stride, LONGEST_STRIDE),
    faultInNumber('The time limit in minutes', options.minutes, 1, MOST_MINUTES),
    teams !== 0 && faultInNumber('The number of teams', teams, 2, MOST_TEAMS),
  ].find((fault): fault is string => Boolean(fault));
}
