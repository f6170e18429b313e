// The three parts of the mine, which follow each other for ever. They change nothing in the rules.
import { cyclic } from '../../../core/lists.ts';
import type { Tuning } from './tuning.ts';

const BIOMES = ['workings', 'hollow', 'furnace'] as const;
export type Biome = (typeof BIOMES)[number];

const BIOME_LENGTH = 480;

export const biomeAt = (tuning: Tuning, distance: number): Biome =>
  cyclic(BIOMES, Math.floor(Math.max(0, distance + tuning.headStart) / BIOME_LENGTH));
