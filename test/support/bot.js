// A player for any front end: the prover's plan as timed inputs.
import { listTrack } from '../../src/games/runner/rules/endless/listing.ts';
import { timetableOf } from '../../src/games/runner/rules/hazards.ts';
import { bestPlan, planInputs } from '../../src/games/runner/rules/plan.ts';
import { newPlayback } from '../../src/games/runner/rules/playback.ts';
import { dealSetup, isEndlessMode } from '../../src/games/runner/rules/run.ts';

/** A busy machine only ever makes a press late, so the bot aims early in each window. */
const earlyIn = ({ first, last }) => first + Math.ceil((last - first) / 5);

/** Inputs that win a tier, or that survive the first `columns` of an endless track. */
export function botPlan(mode, seed, columns = 1000, aim = earlyIn) {
  const setup = dealSetup(mode, seed);
  const { obstacles } = isEndlessMode(mode) ? listTrack(seed, columns) : setup;
  return { setup, inputs: planInputs(bestPlan(timetableOf(obstacles, setup.tuning)), aim) };
}

/** For each whole number of columns, the first tick on which the track has scrolled that far. */
export function ticksByColumn({ setup, inputs }) {
  const { run, playTo } = newPlayback(setup, inputs);
  const ticks = [0];
  while (!run.result) {
    playTo(run.tick + 1);
    if (Math.round(run.distance) === ticks.length) ticks.push(run.tick);
  }
  return ticks;
}
