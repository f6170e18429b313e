import type { TimedInput } from '../../../core/inputs.ts';
import { type Playback, playbackOf } from '../../../core/playback.ts';
import { RUNNER_RULES, type Run, type Setup } from './run.ts';

export const newPlayback = (setup: Setup, inputs: readonly TimedInput[]): Playback<Run> =>
  playbackOf(RUNNER_RULES, setup, inputs);

const GHOST_LAG_COLUMNS = 3;

/** A ghost keeps a little behind, at its true place on the track, so that it never hides the runner. */
export function trailBehind(ghost: Playback, leader: Run): void {
  while (!ghost.run.result && ghost.run.distance < leader.distance - GHOST_LAG_COLUMNS) {
    ghost.playTo(ghost.run.tick + 1);
  }
}
