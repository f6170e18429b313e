import { dailySeed } from '../../../core/daily.ts';
import { makeReplay, type Replay } from '../../../core/replay.ts';
import { isSameTrack, type Judge } from '../../../shell/leaderboard/server/judge.ts';
import { RANKED_RUNNER } from '../leaderboard.ts';
import { DUCK, FORFEIT, JUMP, STAND } from '../rules/body.ts';
import { type EndlessSetup, endlessSetup } from '../rules/endless/state.ts';
import { newPlayback } from '../rules/playback.ts';
import { wholeSetup } from '../rules/recording.ts';
import { RUNNER_RULES, type Setup } from '../rules/run.ts';

/** With fewer jumps than this, two honest players may well run alike. */
const TELLING_JUMPS = 5;
const ALL_KEYS = STAND | JUMP | DUCK | FORFEIT;

/** The trail is the runner's height tick by tick, so presses that change nothing cannot disguise a copy. */
function play(course: Setup, { inputs, ticks }: Replay) {
  const { run, playTo } = newPlayback(course, inputs);
  const heights = new Float64Array(ticks);
  let jumps = 0;
  while (!run.result && run.tick < ticks) {
    const wasOnGround = run.body.onGround;
    playTo(run.tick + 1);
    heights[run.tick - 1] = run.body.y;
    if (wasOnGround && !run.body.onGround) jumps++;
  }
  return { run, trail: jumps < TELLING_JUMPS ? undefined : heights };
}

export const RUNNER_JUDGE: Judge<Setup> = {
  ...RANKED_RUNNER,
  rerun(claimed, day) {
    const course = endlessSetup(dailySeed(day), 'daily');
    const { run, trail } = play(course, claimed);
    const setup = wholeSetup(course, run.distance);
    if (!isSameTrack(setup as EndlessSetup, claimed.setup as EndlessSetup)) return undefined;
    const inputs = claimed.inputs.filter(([, input]) => input <= ALL_KEYS);
    return { trail, replay: run.result ? makeReplay(RUNNER_RULES, setup, inputs, claimed.ticks) : undefined };
  },
};
