import { inputReader, type TimedInput } from '../../../core/replay.ts';
import { RUNNER_LEFT } from './field.ts';
import type { Span } from './hazards.ts';
import { type Run, type Setup, start, step } from './run.ts';

/** A run that plays itself from recorded inputs: a replay, a ghost or a lesson. */
export interface Playback {
  readonly run: Run;
  /** Steps on to `tick`, or until the run is decided. */
  playTo(tick: number): void;
}

export function newPlayback(setup: Setup, inputs: readonly TimedInput[]): Playback {
  const run = start(setup);
  const inputAt = inputReader(inputs);
  return {
    run,
    playTo(tick) {
      while (run.tick < tick && !run.result) step(run, inputAt(run.tick + 1));
    },
  };
}

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** The track under the runner's back foot while a press can fall on `ticks`, in a run that lasts that long. */
export function floorUnder(setup: Setup, inputs: readonly TimedInput[], ticks: Span): Stretch {
  const { run, playTo } = newPlayback(setup, inputs);
  const footBefore = (tick: number) => {
    playTo(tick - 1);
    return run.distance + RUNNER_LEFT;
  };
  return { from: footBefore(ticks.first), to: footBefore(ticks.last) };
}

const GHOST_LAG_COLUMNS = 3;

/** A ghost keeps a little behind, at its true place on the track, so that it never hides the runner. */
export function trailBehind(ghost: Playback, leader: Run): void {
  while (!ghost.run.result && ghost.run.distance < leader.distance - GHOST_LAG_COLUMNS) {
    ghost.playTo(ghost.run.tick + 1);
  }
}
