import { cyclic } from '../../../../core/lists.ts';
import { TIER_PLANS, type Tuning } from '../tuning.ts';

export const ENDLESS_TUNING: Tuning = {
  ...TIER_PLANS.journeyman.tuning,
  baseSpeed: 0.12,
  maxSpeed: 0.32,
  speedPerObstacle: 0,
  speedPerColumn: 0.0001,
};

/** The numbers behind coins, combos and power-ups. A replay carries its own copy. */
export interface Perks {
  /** Getting clear this few ticks before contact is a near miss. */
  readonly nearMissTicks: number;
  readonly comboTicks: number;
  readonly maxCombo: number;
  readonly magnetReach: number;
  /** Cells a tick, along each axis. */
  readonly magnetPull: number;
  /** The jetpack keeps the head between these rows. */
  readonly jetTopRow: number;
  readonly jetBottomRow: number;
}

export const PERKS: Perks = {
  nearMissTicks: 4,
  comboTicks: 375,
  maxCombo: 4,
  magnetReach: 12,
  magnetPull: 0.375,
  jetTopRow: 6,
  jetBottomRow: 10,
};

const RAMP_COLUMNS = 4000;

const ramp = (x: number, from: number, to: number) => from + (to - from) * Math.min(1, x / RAMP_COLUMNS);

export const windowFloorAt = (x: number): number => Math.ceil(ramp(x, 16, 7));

export const leastGapAt = (x: number): number => ramp(x, 20, 10);

export const BIOMES = ['dungeon', 'cavern', 'ruins', 'forge'] as const;

export type Biome = (typeof BIOMES)[number];

export const BIOME_COLUMNS = 400;

export const biomeAt = (x: number): Biome => cyclic(BIOMES, Math.floor(Math.max(0, x) / BIOME_COLUMNS));
