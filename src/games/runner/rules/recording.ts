import { sameData } from '../../../core/hash.ts';
import { fitsReplay, MAX_REPLAY_TICKS, makeReplay, type Replay } from '../../../core/replay.ts';
import { listTrack } from './endless/listing.ts';
import { BUILT_AHEAD } from './endless/track.ts';
import type { Game } from './game.ts';
import { newPlayback } from './playback.ts';
import { dealSetup, isEndlessSetup, type Outcome, RUNNER_RULES, type Setup } from './run.ts';

export type RunReplay = Replay<Setup, Outcome>;

/** The setup with its track written out as far as a run to `distance` saw it. */
export function wholeSetup(setup: Setup, distance: number): Setup {
  if (!isEndlessSetup(setup) || setup.track) return setup;
  return { ...setup, track: listTrack(setup.seed, distance + BUILT_AHEAD) };
}

/** Undefined for a run that is not over, or is too long to store. */
export function replayOf({ setup, run, inputs }: Game): RunReplay | undefined {
  if (!run.result || !fitsReplay(run.tick, inputs)) return undefined;
  return makeReplay(RUNNER_RULES, wholeSetup(setup, run.distance), inputs, MAX_REPLAY_TICKS);
}

/** Whether this release deals the very course and tuning that the replay carries, for its seed. */
export function isStandard({ setup, inputs, ticks }: Replay<Setup>): boolean {
  const playback = newPlayback(setup, inputs);
  playback.playTo(ticks);
  return sameData(setup, wholeSetup(dealSetup(setup.mode, setup.seed), playback.run.distance));
}
