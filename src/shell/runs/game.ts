// What a game on a track hands in. It gets tiers, Endless, Daily, ghosts, lessons, replays and a leaderboard.

import type { Parsed } from '../../core/document.ts';
import type { TimedInput } from '../../core/inputs.ts';
import type { Loop } from '../../core/loop.ts';
import type { Playback, RunLesson, Span, TrackRun } from '../../core/playback.ts';
import type { Replay, Rules } from '../../core/replay.ts';
import { type Tier, tierTitle } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/runs.ts';
import type { GameReport } from '../../progress/challenge.ts';
import type { Setting } from '../../progress/settings.ts';
import type { Poster } from '../cabinet.ts';

export type Mode = Tier | 'endless' | 'daily';

export interface RunTypes {
  readonly setup: { readonly mode: Mode; readonly seed: string };
  readonly run: TrackRun;
  /** A run as it is being played. */
  readonly game: Loop & { readonly run: TrackRun; readonly inputs: readonly TimedInput[] };
  /** What went wrong: when the move could be made, and when it was. */
  readonly miss: { readonly room: Span; readonly pressedAt: number | null };
}

export type Lesson<T extends RunTypes = RunTypes> = RunLesson<T['setup'], T['miss']>;

export type RunReplay<T extends RunTypes = RunTypes> = Replay<T['setup'], { readonly score: number }>;

export interface RunGame<T extends RunTypes = RunTypes> {
  readonly poster: Poster;
  readonly rules: Rules<T['setup'], T['run'], { readonly score: number }>;
  readonly tickMs: number;
  readonly pace: Setting<number>;
  /** Begins the name of each run that it stores. */
  readonly shelfPrefix: string;
  /** How far ahead of a run's distance the runner's foot is. */
  readonly foot: number;
  /** A best score that shows that its first moves are learnt. */
  learntAt(mode: string): number;
  deal(mode: Mode, seed: string): T['setup'];
  newGame(setup: T['setup']): T['game'];
  /** Lets time go by, in whole ticks. Returns whether anything moved. */
  tick(game: T['game'], elapsedMs: number): boolean;
  giveUp(game: T['game']): void;
  /** The run is decided, and its last moment is still being shown. */
  isEnding(game: T['game']): boolean;
  scoreOf(run: T['run']): number;
  /** What its missions count, and the coins that it pays. */
  tallyOf(run: T['run']): Required<Pick<GameReport, 'figures' | 'coins'>>;
  moveGhost(ghost: Playback<T['run']>, leader: T['run']): void;

  /** What a first frame does not need. */
  load(): Promise<LateRules<T>>;
}

export interface LateRules<T extends RunTypes = RunTypes> {
  parse(file: Replay): Parsed<Replay<T['setup']>>;
  /** Undefined for a run that is too long to store. */
  replayOf(game: T['game']): RunReplay<T> | undefined;
  lessonOf(game: T['game']): Lesson<T> | undefined;
  /** Whether this release deals the very course that a replay carries, for its seed. */
  isStandard(replay: Replay<T['setup']>): boolean;
}

export const isEndless = (mode: string): mode is 'endless' | 'daily' =>
  mode === 'endless' || mode === 'daily';

export const modeTitle = (mode: Mode): string => (isEndless(mode) ? say.modes[mode] : tierTitle(mode));

/** A run that is not decided counts as forfeited. */
export const reportOf = <T extends RunTypes>(
  { poster, scoreOf, tickMs }: Pick<RunGame<T>, 'poster' | 'scoreOf' | 'tickMs'>,
  { mode, seed }: T['setup'],
  run: T['run'],
): GameReport => ({
  gameType: poster.challenge.gameType,
  mode,
  result: run.result ?? 'forfeit',
  score: scoreOf(run),
  playedMs: run.tick * tickMs,
  seed,
});

/** The same, with what it does for the arcade's goals. */
export function talliedReport<T extends RunTypes>(
  kind: RunGame<T>,
  setup: T['setup'],
  run: T['run'],
): GameReport {
  const [report, { figures, coins }] = [reportOf(kind, setup, run), kind.tallyOf(run)];
  return { ...report, coins, figures: { ...figures, daily: setup.mode === 'daily' ? report.score : 0 } };
}
