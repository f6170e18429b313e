import type { Span } from '../../../core/playback.ts';
import type { Tier } from '../../../core/tiers.ts';
import { timetableOf } from './hazards.ts';
import { modelWinChance } from './model.ts';
import { bestPlan, type Plan, planInputs } from './plan.ts';
import { newPlayback } from './playback.ts';
import { type TierSetup, tierSetup } from './tier-run.ts';
import { TIER_PLANS } from './tuning.ts';

/** Standard deviations of the model's timing error. */
const MODEL_ERRORS_MS = [40, 60];

export interface Sweep {
  readonly difficulty: Tier;
  readonly seeds: number;
  /** Courses at or above the floor whose plan won through the real rules, at both edges of its windows. */
  readonly proved: number;
  readonly windowFloor: number;
  readonly window: { readonly min: number; readonly mean: number; readonly max: number };
  readonly kindShares: Record<string, number>;
  /** Among the gaps where a combo may fall; null on a tier with none. */
  readonly comboShare: number | null;
  /** By timing error in milliseconds. */
  readonly modelWinRates: Record<string, number>;
}

export function wins(setup: TierSetup, plan: Plan, aim: (window: Span) => number): boolean {
  const playback = newPlayback(setup, planInputs(plan, aim));
  playback.playTo(Number.POSITIVE_INFINITY);
  return playback.run.result === 'win';
}

export function sweepTier(difficulty: Tier, seeds: Iterable<string>): Sweep {
  const { windowFloor, combos, leastGap, obstacleCount, pool } = TIER_PLANS[difficulty];
  const kinds = new Map<string, number>(pool.map((kind) => [kind, 0]));
  const modelWins = new Map(MODEL_ERRORS_MS.map((errorMs) => [errorMs, 0]));
  const window = { min: Number.POSITIVE_INFINITY, total: 0, max: 0 };
  let [count, proved, comboCount] = [0, 0, 0];
  for (const seed of seeds) {
    count++;
    const setup = tierSetup(difficulty, seed);
    setup.obstacles.forEach(({ x, kind }, index) => {
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      if (x - (setup.obstacles[index - 1]?.x ?? 0) < leastGap) comboCount++;
    });
    const timetable = timetableOf(setup.obstacles, setup.tuning);
    const plan = bestPlan(timetable);
    window.min = Math.min(window.min, plan?.window ?? 0);
    if (!plan) continue;
    window.max = Math.max(window.max, plan.window);
    window.total += plan.window;
    const edgesWin = wins(setup, plan, (span) => span.first) && wins(setup, plan, (span) => span.last);
    proved += Number(edgesWin && plan.window >= windowFloor);
    for (const [errorMs, won] of modelWins) {
      modelWins.set(errorMs, won + modelWinChance(timetable, setup.tuning, errorMs));
    }
  }
  return {
    difficulty,
    seeds: count,
    proved,
    windowFloor,
    window: { min: window.min, mean: window.total / count, max: window.max },
    kindShares: shares(kinds, count * obstacleCount),
    comboShare: combos ? comboCount / (count * (obstacleCount - combos.afterObstacles)) : null,
    modelWinRates: shares(modelWins, count),
  };
}

function shares(counts: ReadonlyMap<string | number, number>, total: number): Record<string, number> {
  return Object.fromEntries([...counts].map(([key, count]) => [key, count / total]));
}
