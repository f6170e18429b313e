import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { SEED_BYTES } from './rules/locked.ts';

/** From the system's secure generator: a seed that could be guessed would show the whole maze. */
export const secretSeed = (): string => bytesToHex(randomBytes(SEED_BYTES));
