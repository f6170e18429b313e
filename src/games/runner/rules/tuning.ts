import type { Tier } from '../../../core/tiers.ts';
import { TRAP_KINDS, type TrapKind } from './obstacles.ts';

/** Every number that moves the runner or the track, in cells and ticks. A replay carries its own copy. */
export interface Tuning {
  readonly baseSpeed: number;
  readonly maxSpeed: number;
  readonly speedPerObstacle: number;
  readonly speedPerColumn: number;
  readonly gravity: number;
  readonly jumpImpulse: number;
  readonly jumpBufferTicks: number;
  readonly coyoteTicks: number;
}

export interface TierPlan {
  readonly tuning: Tuning;
  readonly obstacleCount: number;
  /** Left edge to left edge. */
  readonly leastGap: number;
  /** Every course leaves at least this many ticks for each jump. */
  readonly windowFloor: number;
  /** Drawn from evenly: a kind listed twice comes twice as often. */
  readonly pool: readonly TrapKind[];
  readonly combos?: { readonly afterObstacles: number; readonly chance: number; readonly gapFactor: number };
}

/** A gap is the least gap plus up to this many columns. */
export const GAP_JITTER = 5;

const tuning = (baseSpeed: number, maxSpeed: number, gravity: number, jumpImpulse: number): Tuning => ({
  baseSpeed,
  maxSpeed,
  speedPerObstacle: 0.003,
  speedPerColumn: 0,
  gravity,
  jumpImpulse,
  jumpBufferTicks: 6,
  coyoteTicks: 5,
});

const SPIKES: readonly TrapKind[] = ['groundSmall', 'groundMedium', 'groundLarge'];

export const TIER_PLANS: Readonly<Record<Tier, TierPlan>> = {
  novice: {
    tuning: tuning(0.1, 0.14, 0.008, -0.22),
    obstacleCount: 15,
    leastGap: 18,
    windowFloor: 18,
    pool: SPIKES,
  },
  apprentice: {
    tuning: tuning(0.13, 0.19, 0.009, -0.23),
    obstacleCount: 25,
    leastGap: 15,
    windowFloor: 15,
    pool: [...SPIKES, 'flyingBat', 'flyingBlade'],
  },
  journeyman: {
    tuning: tuning(0.16, 0.25, 0.01, -0.24),
    obstacleCount: 35,
    leastGap: 12,
    windowFloor: 11,
    pool: TRAP_KINDS,
  },
  master: {
    tuning: tuning(0.2, 0.32, 0.012, -0.26),
    obstacleCount: 50,
    leastGap: 10,
    windowFloor: 7,
    pool: [...TRAP_KINDS, 'groundMedium', 'flyingBat', 'tallSmall'],
    combos: { afterObstacles: 20, chance: 0.3, gapFactor: 0.6 },
  },
};

/** Columns a tick. No input changes it, which is what makes a course provable. */
export function speedAt(tuning: Tuning, passed: number, distance: number): number {
  const ramp = tuning.speedPerObstacle * passed + tuning.speedPerColumn * distance;
  return Math.min(tuning.maxSpeed, tuning.baseSpeed + ramp);
}
