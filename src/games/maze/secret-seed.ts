import { newToken } from '../../platform/token.ts';
import { SEED_BYTES } from './rules/locked.ts';

/** From the system's secure generator: a seed that could be guessed would show the whole maze. */
export const secretSeed = (): string => newToken(SEED_BYTES);
