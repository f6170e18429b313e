import { mapValues } from '../../../core/lists.ts';
import type { Tier } from '../../../core/tiers.ts';
import { type Archetype, BALANCE, type Balance } from './balance.ts';
import { BIOMES } from './biomes.ts';
import { applyDifficulty } from './difficulty.ts';
import { ENEMIES, type EnemyId } from './enemies.ts';
import { FLIGHT, type FlightTuning } from './flight-tuning.ts';
import type { Level } from './level.ts';
import { WALL, type WorldTuning } from './world.ts';

export interface Tuning extends WorldTuning, Balance {
  readonly flight: FlightTuning;
  readonly enemies: Readonly<Record<EnemyId, Archetype>>;
}

/** All that a flight depends on, so that its replay outlives any edit or retuning. */
export interface Setup {
  readonly level: Level;
  readonly tier: Tier;
  /** Where the ship starts. Only a flight from 0 is a whole one. */
  readonly from: number;
  readonly tuning: Tuning;
}

export const tuningFor = (tier: Tier): Tuning => ({
  wall: WALL,
  waves: mapValues(BIOMES, ({ amp, breathe }) => ({ amp, breathe })),
  flight: FLIGHT,
  enemies: ENEMIES,
  ...applyDifficulty(BALANCE, tier),
});

export const setupFor = (level: Level, tier: Tier, from = 0): Setup => ({
  level,
  tier,
  from,
  tuning: tuningFor(tier),
});
