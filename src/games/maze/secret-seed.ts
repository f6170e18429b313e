import { newToken } from '../../platform/token.ts';
import { startsAtFlame } from './rules/deal.ts';
import { CLASSIC, SEED_BYTES } from './rules/locked.ts';

/** From the system's secure generator: a seed that could be guessed would show the whole maze. */
export function secretSeed(variant = CLASSIC): string {
  const seed = newToken(SEED_BYTES);
  return startsAtFlame(seed, variant) ? secretSeed(variant) : seed;
}
