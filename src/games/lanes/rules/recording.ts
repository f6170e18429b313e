import { sameData } from '../../../core/hash.ts';
import { fitsReplay, MAX_REPLAY_TICKS, makeReplay, type Replay } from '../../../core/replay.ts';
import type { Game } from './game.ts';
import { LANES_RULES, type Outcome } from './run.ts';
import { FAR_SIGHT } from './sight.ts';
import { cutTrack, dealSetup, listTrack, type Setup } from './track.ts';

export type RushReplay = Replay<Setup, Outcome>;

/** The replay of a longer run would be over the size of a replay file. */
export const LONGEST_RECORDED = 150_000;

const seenBy = (distance: number) => Math.floor(distance) + FAR_SIGHT;

/** The setup with its track written out, as far as the run saw it. */
export const wholeSetup = ({ run, laid }: Game): Setup => ({
  ...run.setup,
  track: cutTrack(laid, seenBy(run.distance)),
});

/** Undefined for a run that is not over, or is too long to store. */
export function replayOf(game: Game): RushReplay | undefined {
  const { run, inputs } = game;
  if (!run.result || run.distance > LONGEST_RECORDED || !fitsReplay(run.tick, inputs)) return undefined;
  return makeReplay(LANES_RULES, wholeSetup(game), inputs, MAX_REPLAY_TICKS);
}

/** Whether this release deals the very track and tuning that a verified replay carries, for its seed. */
export function isStandard({ setup, outcome }: Replay<Setup>): boolean {
  const dealt = dealSetup(setup.mode, setup.seed);
  const { track, ...rest } = setup;
  const distance = Math.min(LONGEST_RECORDED, (outcome as Outcome).distance);
  return sameData(rest, dealt) && sameData(track, listTrack(dealt, seenBy(distance)));
}
