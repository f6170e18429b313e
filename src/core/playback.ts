import { inputReader, type TimedInput } from './inputs.ts';
import type { Rules } from './replay.ts';

/** What the runs of every game on a track have. */
export interface TrackRun {
  readonly tick: number;
  readonly distance: number;
  readonly result: 'win' | 'loss' | 'forfeit' | null;
}

/** Ticks, both included, counted as a replay's inputs are. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** The last seconds of a lost run, as they should have gone. */
export interface RunLesson<Setup, Miss> {
  readonly miss: Miss;
  readonly setup: Setup;
  /** The player's own inputs up to the mistake, and winning ones after it. */
  readonly inputs: readonly TimedInput[];
  /** The ticks worth watching. */
  readonly scene: Span;
}

/** A run that plays itself from recorded inputs: a replay, a ghost or a lesson. */
export interface Playback<Run extends TrackRun = TrackRun> {
  readonly run: Run;
  /** Steps on to `tick`, or until the run is decided. */
  playTo(tick: number): void;
}

export function playbackOf<Setup, Run extends TrackRun>(
  { start, step }: Pick<Rules<Setup, Run, unknown>, 'start' | 'step'>,
  setup: Setup,
  inputs: readonly TimedInput[],
): Playback<Run> {
  const run = start(setup);
  const inputAt = inputReader(inputs);
  return {
    run,
    playTo(tick) {
      while (run.tick < tick && !run.result) step(run, inputAt(run.tick + 1));
    },
  };
}

/** The track under the runner while a press can fall on `ticks`. Its foot is `foot` ahead of its distance. */
export function stretchOf({ run, playTo }: Playback, ticks: Span, foot: number): Stretch {
  const footBefore = (tick: number) => {
    playTo(tick - 1);
    return run.distance + foot;
  };
  return { from: footBefore(ticks.first), to: footBefore(ticks.last) };
}
