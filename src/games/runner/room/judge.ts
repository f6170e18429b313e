// Decides what a posted replay is worth. Only its day and its inputs are used: the rest must merely agree.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { valueOrRefuse } from '../../../core/document.ts';
import { sameData } from '../../../core/hash.ts';
import { FailedCheck } from '../../../core/refusal.ts';
import { makeReplay, type Replay } from '../../../core/replay.ts';
import { formatReplay, parseReplay } from '../../../core/replay-file.ts';
import type { RunnerScore } from '../../../platform/storage/tables.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import { addDays, dayAt, isDay } from '../../../shell/leaderboard/protocol.ts';
import { DUCK, FORFEIT, JUMP, STAND } from '../rules/body.ts';
import { dailySeed, dayOfSeed, type EndlessSetup, endlessSetup } from '../rules/endless/state.ts';
import { TICK_MS } from '../rules/field.ts';
import { newPlayback } from '../rules/playback.ts';
import { wholeSetup } from '../rules/recording.ts';
import { parseRunReplay } from '../rules/replay-schema.ts';
import { RUNNER_RULES, type Setup } from '../rules/run.ts';

const HOUR_MS = 3_600_000;
const LONGEST_RUN_MS = HOUR_MS;
/** For pauses, and for choosing a name, in a run that was begun before midnight. */
const LATE_POSTING_MS = HOUR_MS;
/** With fewer jumps than this, two honest players may well run alike. */
const TELLING_JUMPS = 5;
const ALL_KEYS = STAND | JUMP | DUCK | FORFEIT;

export interface Case {
  readonly body: Uint8Array;
  readonly player: string;
  readonly pace: number;
  readonly nowMs: number;
}

export type Verdict = Pick<
  RunnerScore,
  'day' | 'score' | 'distance' | 'coins' | 'ticks' | 'trail' | 'replay'
>;

function dayOf({ setup, ticks }: Replay<Setup>, { pace, nowMs }: Case): string {
  const day = dayOfSeed(setup.seed);
  if (setup.mode !== 'daily' || !isDay(day) || setup.seed !== dailySeed(day)) {
    throw new FailedCheck('Only a run of the daily course can be posted.');
  }
  const today = dayAt(nowMs);
  if (day > today) throw new FailedCheck(`That run is for ${day}, and on this server it is still ${today}.`);
  if (ticks * TICK_MS > LONGEST_RUN_MS) throw new FailedCheck('A run of over an hour cannot be posted.');
  const closesAt = Date.parse(addDays(day, 1)) + (ticks * TICK_MS * FULL_PACE) / pace + LATE_POSTING_MS;
  if (nowMs > closesAt) throw new FailedCheck(`The leaderboard of ${day} has closed.`);
  return day;
}

/** The trail is the runner's height tick by tick, so presses that change nothing cannot disguise a copy. */
function play(course: Setup, { inputs, ticks }: Replay, player: string) {
  const { run, playTo } = newPlayback(course, inputs);
  const heights = new Float64Array(ticks);
  let jumps = 0;
  while (!run.result && run.tick < ticks) {
    const wasOnGround = run.body.onGround;
    playTo(run.tick + 1);
    heights[run.tick - 1] = run.body.y;
    if (wasOnGround && !run.body.onGround) jumps++;
  }
  const trail = createHash('sha256').update(heights);
  return { run, trail: trail.update(jumps < TELLING_JUMPS ? player : '').digest('hex') };
}

/** Each lists the track only as far as its own run went. */
function isSameCourse(ours: EndlessSetup, theirs: EndlessSetup): boolean {
  const shared = Math.min(...[ours, theirs].map(({ track }) => track?.obstacles.length ?? 0));
  const gist = (setup: EndlessSetup) => ({ ...setup, track: setup.track?.obstacles.slice(0, shared) });
  return shared > 0 && sameData(gist(ours), gist(theirs));
}

export function judge(posted: Case): Verdict {
  const file = valueOrRefuse(parseReplay(new TextDecoder().decode(posted.body)), 'The replay');
  const claimed = valueOrRefuse(parseRunReplay(file), 'The replay');
  const day = dayOf(claimed, posted);
  const course = endlessSetup(dailySeed(day), 'daily');
  const { run, trail } = play(course, claimed, posted.player);
  const setup = wholeSetup(course, run.distance);
  if (!isSameCourse(setup as EndlessSetup, claimed.setup as EndlessSetup)) {
    throw new FailedCheck(`The replay's course or tuning is not the one that this server deals for ${day}.`);
  }
  const inputs = claimed.inputs.filter(([, input]) => input <= ALL_KEYS);
  const replay = run.result && makeReplay(RUNNER_RULES, setup, inputs, claimed.ticks);
  if (!replay || !sameData(replay, claimed)) {
    throw new FailedCheck('The replay has been altered: its inputs do not give the run that it records.');
  }
  const { score, distance = 0, coins = 0 } = replay.outcome;
  return { day, score, distance, coins, ticks: replay.ticks, trail, replay: gzipSync(formatReplay(replay)) };
}
