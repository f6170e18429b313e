import type { Biome } from '../../../rules/endless/ramp.ts';
import { CAVERN } from './cavern.ts';
import { FORGE } from './forge.ts';
import type { Place } from './painting.ts';
import { RUINS } from './ruins.ts';

/** Only an endless run leaves the dungeon, and not for a while, so these are fetched on demand. */
export const BEYOND: Readonly<Record<Exclude<Biome, 'dungeon'>, Place>> = {
  cavern: CAVERN,
  ruins: RUINS,
  forge: FORGE,
};
