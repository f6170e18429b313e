// Decides what a posted replay is worth. Only its day and its inputs are used: the rest must merely agree.
import { createHash } from 'node:crypto';
import { parentPort } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { sameData } from '../../../core/hash.ts';
import { FailedCheck, Refusal } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import { formatReplay } from '../../../core/replay-file.ts';
import * as say from '../../../messages/compiled/codes/leaderboard.ts';
import * as names from '../../../messages/compiled/leaderboard.ts';
import type { Coded } from '../../../messages/format.ts';
import type { Score } from '../../../platform/storage/tables.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import { type RankedGame, readRun, scoreIn } from '../game.ts';
import { addDays, dayAt, figuresIn, isDay } from '../protocol.ts';

const HOUR_MS = 3_600_000;
const LONGEST_RUN_MS = HOUR_MS;
/** For pauses, and for choosing a name, in a run that was begun before midnight. */
const LATE_POSTING_MS = HOUR_MS;

interface Rerun {
  /** The server's own replay, if the inputs finish a run. */
  readonly replay: Replay<unknown, object> | undefined;
  /** Where the player went, which gives a copy away. Absent if two honest players may well have gone alike. */
  readonly trail: Float64Array | undefined;
}

export interface Judge<Setup = unknown> extends RankedGame<Setup> {
  /** Plays the inputs on the server's own course of that day. Undefined if the replay is of another course. */
  rerun(claimed: Replay<Setup>, day: string): Rerun | undefined;
}

interface Tracked {
  readonly track?: { readonly obstacles: readonly unknown[] } | undefined;
}

/** For setups that each list their track only as far as their own run went. */
export function isSameTrack(ours: Tracked, theirs: Tracked): boolean {
  const shared = Math.min(...[ours, theirs].map(({ track }) => track?.obstacles.length ?? 0));
  const gist = (setup: Tracked) => ({ ...setup, track: setup.track?.obstacles.slice(0, shared) });
  return shared > 0 && sameData(gist(ours), gist(theirs));
}

export interface Post {
  readonly game: string;
  readonly body: Uint8Array;
  readonly player: string;
  readonly pace: number;
  readonly nowMs: number;
}

export type VerifiedRun = Pick<Score, 'day' | 'score' | 'figures' | 'ticks' | 'trail' | 'replay'>;

export type Ruling = { run: VerifiedRun } | { status: number; refusal: Coded | string };

function openDayOf(game: RankedGame, { setup, ticks }: Replay, { pace, nowMs }: Post): string {
  const [day, today, lastedMs] = [game.dayOf(setup), dayAt(nowMs), ticks * game.tickMs];
  if (!isDay(day)) throw new FailedCheck(say.notDaily);
  if (day > today) throw new FailedCheck(say.tooEarly({ day, today }));
  if (lastedMs > LONGEST_RUN_MS) throw new FailedCheck(say.tooLong);
  const closesAt = Date.parse(addDays(day, 1)) + (lastedMs * FULL_PACE) / pace + LATE_POSTING_MS;
  if (nowMs > closesAt) throw new FailedCheck(say.closed({ day }));
  return day;
}

export function verify(judge: Judge, post: Post): VerifiedRun {
  const claimed = readRun(judge, new TextDecoder().decode(post.body), names.replay);
  const day = openDayOf(judge, claimed, post);
  const rerun = judge.rerun(claimed, day);
  if (!rerun) throw new FailedCheck(say.otherCourse({ day }));
  const { replay, trail = post.player } = rerun;
  if (!replay || !sameData(replay, claimed)) throw new FailedCheck(say.altered);
  return {
    day,
    score: scoreIn(replay),
    figures: JSON.stringify(figuresIn(judge, replay.outcome)),
    ticks: replay.ticks,
    trail: createHash('sha256').update(trail).digest('hex'),
    replay: gzipSync(formatReplay(replay)),
  };
}

/** All that the judging thread does. */
export function answerPosts(judges: readonly Judge[]): void {
  function ruleOn(post: Post): Ruling {
    const judge = judges.find(({ rules }) => rules.id === post.game);
    if (!judge) throw new RangeError(`No judge is listed for "${post.game}".`);
    try {
      return { run: verify(judge, post) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: error instanceof FailedCheck ? 422 : 400, refusal: error.coded ?? error.message };
    }
  }
  parentPort?.on('message', (post: Post) => parentPort?.postMessage(ruleOn(post)));
}
