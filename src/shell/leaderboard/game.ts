// What a game hands to the leaderboard, for every front end and for the server.

import { type Parsed, valueOrRefuse } from '../../core/document.ts';
import type { Replay, Rules } from '../../core/replay.ts';
import { parseReplay } from '../../core/replay-file.ts';
import type { Shelf } from '../../platform/stores.ts';
import { highScoresOf } from '../../progress/high-scores.ts';
import type { Profile } from '../../progress/profile.ts';
import { chosen, type Setting } from '../../progress/settings.ts';

/** Whole numbers from a run's outcome, by their keys there. */
export type Figures = Readonly<Record<string, number>>;

export interface RankedGame<Setup = unknown> {
  /** Its `id` names the game's routes and its stored scores. Runs are ranked by the outcome's `score`. */
  readonly rules: Rules<Setup, unknown, { readonly score: number }>;
  readonly tickMs: number;
  /** The headings of the figures that are listed beside the score. */
  readonly columns: Readonly<Record<string, string>>;
  /** Those figures as one phrase. */
  tally(figures: Figures): string;
  /** How many have posted, and a name for a player who has given none. */
  readonly words: { players(values: { count: number }): string; guest(values: { digits: string }): string };
  parse(file: Replay): Parsed<Replay<Setup>>;
  /** The day, as YYYY-MM-DD, whose daily course this is, if it is one. */
  dayOf(setup: Setup): string | undefined;
  /** The player's best kept run of a day. */
  bestRun(replays: Shelf, day: string): Replay<Setup> | undefined;
  /** The game speed that a run was played at: a replay counts ticks, not time. */
  paceOf(profile: Profile, replay: Replay<Setup>): number;
  /** Whether this release deals the run's course. A game without it has no ghosts. */
  canRace?(replay: Replay<Setup>): boolean;
}

/** Someone else's run, to race as the ghost. */
export interface Rival<Setup = unknown> {
  readonly name: string;
  readonly score: number;
  readonly replay: Pick<Replay<Setup>, 'setup' | 'inputs'>;
}

export const scoreIn = ({ outcome }: Replay): number => (outcome as { score: number }).score;

/** `name` is for the refusal. */
export const readRun = (game: RankedGame, text: string, name: string): Replay =>
  valueOrRefuse(game.parse(valueOrRefuse(parseReplay(text), name)), name);

/** The speed that the profile's table has for a daily run, or else the one that is chosen now. */
export const dailyPaceOf = (
  profile: Profile,
  gameType: string,
  pace: Setting<number>,
  seed: string,
  replay: Replay,
): number =>
  highScoresOf(profile, gameType, 'daily').find(
    (entry) => entry.seed === seed && entry.score === scoreIn(replay),
  )?.pace ?? chosen(profile, pace).value;
