import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';

export const ENDINGS = ['first', 'firstThree', 'everyone', 'time', 'host'] as const;

export const DONE_BY = ['goal', 'each'] as const;

/** What a pupil's time for a question is multiplied by. 0 is no clock at all. */
export const TIME_FACTORS = [1, 1.5, 2, 0] as const;

/** What the host can change, at any time, for everyone at once. A game adds its own. */
export interface LessonOptions {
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
  /** Lessons of the first release lack those below. Whether the board names falls and last places too: */
  readonly namesSetbacks?: boolean;
  readonly silencesPhones?: boolean;
  /** When homework is done: at the game's goal, or with each question right once. */
  readonly doneBy?: (typeof DONE_BY)[number];
}

export const LESSON_DEFAULTS: LessonOptions = {
  timeLimits: true,
  ending: 'firstThree',
  minutes: 15,
  teams: 0,
  generatedNames: false,
  filtersNames: true,
  namesSetbacks: false,
  silencesPhones: false,
  doneBy: 'goal',
};

/** How many who have finished end the lesson, or the whole class if that is fewer. */
export const ARRIVALS_TO_END = { first: 1, firstThree: 3, everyone: Number.POSITIVE_INFINITY } as const;

export const MOST_TEAMS = 8;
export const MOST_MINUTES = 240;

export const isWholeIn = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function faultInLessonOptions({ minutes, teams }: LessonOptions): Coded | undefined {
  if (!isWholeIn(minutes, 1, MOST_MINUTES)) return say.badMinutes({ most: MOST_MINUTES, value: minutes });
  return teams === 0 || isWholeIn(teams, 2, MOST_TEAMS)
    ? undefined
    : say.badTeams({ most: MOST_TEAMS, value: teams });
}
