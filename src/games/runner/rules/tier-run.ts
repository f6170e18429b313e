import type { Tier } from '../../../core/tiers.ts';
import { fall, sharesRow, takeInput } from './body.ts';
import { generateCourse } from './course.ts';
import { columnOf } from './field.ts';
import { advanceScroll } from './hazards.ts';
import { type Motion, startMotion } from './motion.ts';
import { isBehind, type Obstacle, SHAPES, threatens } from './obstacles.ts';
import { fullRing, itemOf } from './ring.ts';
import { TIER_PLANS, type Tuning } from './tuning.ts';

export interface TierSetup {
  readonly mode: Tier;
  readonly seed: string;
  readonly tuning: Tuning;
  readonly obstacles: readonly Obstacle[];
}

export interface TierRun extends Motion {
  readonly endless: null;
}

export function tierSetup(tier: Tier, seed: string): TierSetup {
  return {
    mode: tier,
    seed,
    tuning: TIER_PLANS[tier].tuning,
    obstacles: generateCourse(tier, seed).obstacles,
  };
}

export function startTierRun({ tuning, obstacles }: TierSetup): TierRun {
  // Not a spread: V8 keeps the numbers of a spread copy boxed, and every tick would allocate.
  return Object.assign(startMotion(tuning, fullRing([...obstacles])), { endless: null });
}

export function stepTierRun(run: TierRun, input: number): void {
  takeInput(run.body, input, run.tuning);
  fall(run.body, run.tuning);
  advanceScroll(run, run.tuning);
  const obstacle = itemOf(run.obstacles, run.passed);
  if (!obstacle) return;
  const column = columnOf(obstacle.x, run.distance);
  if (threatens(obstacle, column) && sharesRow(run.body, SHAPES[obstacle.kind])) run.result = 'loss';
  else if (isBehind(obstacle, column) && ++run.passed === run.obstacles.laid) run.result = 'win';
}
