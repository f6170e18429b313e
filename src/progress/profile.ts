import { type Random, seededRandom } from '../core/random.ts';

export const MAX_LEVEL = 1_000_000;
export const MAX_FISHING_RANK = 30;
export const LOG_LINES = 100;
export const BOOKED_KEPT = 20;

/** Stops at the most that a profile's file may hold. */
export const addUp = (count: number, more: number): number => Math.min(count + more, Number.MAX_SAFE_INTEGER);

/** How one mode of one game has gone. */
export interface ModeRecord {
  readonly plays: number;
  readonly wins: number;
  readonly best: number;
  /** The game speed, in percent, at which `best` was set. */
  readonly pace: number;
}

export interface HighScore {
  readonly score: number;
  readonly seed: string;
  /** YYYY-MM-DD, in UTC. */
  readonly date: string;
  readonly pace: number;
}

/** The best clears of one level of a game that has several. Each has the game speed that it was set at. */
export interface LevelRecord {
  readonly score: { readonly value: number; readonly pace: number };
  readonly seconds: { readonly value: number; readonly pace: number };
  readonly medals: readonly string[];
}

export interface LogCode {
  readonly code: string;
  readonly values: Readonly<Record<string, string | number>>;
}

export interface Goals {
  readonly coins: number;
  /** The looks that have been bought. */
  readonly owned: readonly string[];
  /** How far each open mission has got, by its id. */
  readonly missions: Readonly<Record<string, number>>;
  /** How many missions each game has set. */
  readonly drawn: Readonly<Record<string, number>>;
  /** In days, as of `lastDay`, the latest that was played on. */
  readonly streak: number;
  readonly lastDay: string;
}

export type SettingValue = string | number | boolean;

export interface Profile {
  readonly level: number;
  /** Toward the next level. */
  readonly xp: number;
  readonly prestige: number;
  readonly fishing: number;
  /** The `gameType` of each challenge that waits on the board. */
  readonly waiting: readonly string[];
  /** Play time not yet spent on a discovery roll, and the dice for it. */
  readonly discovery: { readonly playedMs: number; readonly random: Random };
  /** Both by `gameType/mode`. */
  readonly records: Readonly<Record<string, ModeRecord>>;
  readonly highScores: Readonly<Record<string, readonly HighScore[]>>;
  /** By `gameType/mode/level`. Absent until a level has been cleared. */
  readonly levels?: Readonly<Record<string, LevelRecord>> | undefined;
  readonly achievements: readonly string[];
  /** Absent until a game has advanced them. */
  readonly goals?: Goals | undefined;
  /** The latest reports that had an `id`. Absent until there is one. */
  readonly booked?: readonly { readonly id: string; readonly isProvisional: boolean }[] | undefined;
  /** Only what the player has set. Keys that this release does not know are kept. */
  readonly settings: Readonly<Record<string, SettingValue>>;
  /** Oldest first, as each line was first worded. */
  readonly log: readonly string[];
  /** What those lines stand for, by line. Lines from the first release have none. */
  readonly logCodes?: Readonly<Record<string, LogCode>>;
}

/** A level 1 profile at prestige 1, with an empty board. `seed` sets its discovery rolls. */
export function newProfile(seed: string): Profile {
  return {
    level: 1,
    xp: 0,
    prestige: 1,
    fishing: 1,
    waiting: [],
    discovery: { playedMs: 0, random: seededRandom('progress/discovery', seed) },
    records: {},
    highScores: {},
    achievements: [],
    settings: {},
    log: [],
  };
}

const NO_GOALS: Goals = { coins: 0, owned: [], missions: {}, drawn: {}, streak: 0, lastDay: '' };

export const goalsOf = (profile: Profile): Goals => profile.goals ?? NO_GOALS;
