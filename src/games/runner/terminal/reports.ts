// The runner's commands that print instead of play.

import { FailedCheck } from '../../../core/refusal.ts';
import { type Tier, tierTitle } from '../../../core/tiers.ts';
import { seedsFrom } from '../../../platform/terminal/options.ts';
import { printJson, printLines, withProgress } from '../../../platform/terminal/output.ts';
import { modeTitle } from '../../../shell/runs/game.ts';
import { generateCourse } from '../rules/course.ts';
import { listTrack } from '../rules/endless/listing.ts';
import { ENDLESS_TUNING } from '../rules/endless/ramp.ts';
import { TICK_MS } from '../rules/field.ts';
import { timetableOf } from '../rules/hazards.ts';
import { jumpWindows, widestWindow } from '../rules/prover.ts';
import { isEndlessMode, type Mode } from '../rules/run.ts';
import { type Sweep, sweepTier } from '../rules/sweep.ts';
import { TIER_PLANS } from '../rules/tuning.ts';
import { chartCourse } from './course-chart.ts';

function endlessStretch(seed: string, length: number) {
  const { obstacles } = listTrack(seed, length);
  return {
    difficulty: 'endless',
    seed,
    window: widestWindow(timetableOf(obstacles, ENDLESS_TUNING)),
    obstacles,
  };
}

export async function printCourses(
  mode: Mode,
  seeds: Iterable<string>,
  length: number,
  json: boolean,
): Promise<void> {
  const tuning = isEndlessMode(mode) ? ENDLESS_TUNING : TIER_PLANS[mode].tuning;
  for (const seed of seeds) {
    const course = isEndlessMode(mode) ? endlessStretch(seed, length) : generateCourse(mode, seed);
    if (json) {
      await printJson(course);
      continue;
    }
    const { obstacles, window } = course;
    const timetable = timetableOf(obstacles, tuning);
    await printLines([
      `${modeTitle(mode)}, seed ${seed}: ${obstacles.length} traps, window ${window} ticks (${window * TICK_MS} ms). Jump on =.`,
      ...chartCourse(obstacles, tuning, timetable, jumpWindows(timetable, window) ?? []),
    ]);
  }
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function sweepLines(sweep: Sweep): string[] {
  const { difficulty, seeds, proved, windowFloor, window, kindShares, comboShare, modelWinRates } = sweep;
  const rates = Object.entries(modelWinRates).map(([errorMs, rate]) => `${percent(rate)} at ${errorMs} ms`);
  return [
    `${tierTitle(difficulty)}: ${proved} of ${seeds} courses proved`,
    `  window        ${window.min} to ${window.max} ticks, mean ${window.mean.toFixed(1)} (floor ${windowFloor})`,
    ...Object.entries(kindShares).map(([kind, share]) => `  ${kind.padEnd(14)}${percent(share)}`),
    ...(comboShare === null ? [] : [`  combos        ${percent(comboShare)} of the gaps that may have one`]),
    `  model wins    ${rates.join(', ')} of timing error`,
  ];
}

export async function printSweep(
  tiers: readonly Tier[],
  firstSeed: string,
  count: number,
  json: boolean,
): Promise<void> {
  let unproved = 0;
  for (const tier of tiers) {
    const sweep = sweepTier(tier, withProgress(tierTitle(tier), count, seedsFrom(firstSeed, count)));
    unproved += sweep.seeds - sweep.proved;
    await (json ? printJson(sweep) : printLines(sweepLines(sweep)));
  }
  if (unproved > 0) throw new FailedCheck(`${unproved} of the courses could not be proved.`);
}
