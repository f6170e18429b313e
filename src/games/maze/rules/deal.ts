import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { generate } from './generator.ts';
import { CLASSIC, type Variant } from './locked.ts';
import { type Maze, manhattan } from './maze.ts';
import { validate } from './validator.ts';

/** A seed's maze, once the validator has passed it. */
export function dealMaze(seed: string, variant = CLASSIC): Maze {
  const { maze } = generate(seed, variant);
  const validation = validate(maze);
  if (!validation.ok) throw new Error(`A maze was not fit to play: ${validation.fault.text}.`);
  return maze;
}

/** By Manhattan distance. Any nearer, and a Sprint's flame can be gone before a newcomer has moved. */
const LEAST_START_TO_FLAME = 7;

export function startsAtFlame(seed: string, variant: Variant): boolean {
  if (!variant.hall) return false;
  const { artifacts, players } = generate(seed, variant).maze;
  return artifacts.some((flame) => manhattan(flame, players[0].start) < LEAST_START_TO_FLAME);
}

/** A chosen seed deals every classic match, but only the first round of a Sprint: each round needs a new maze. */
export function seedsAfter(seed: string, { roundsToWin }: Variant): () => string {
  let dealt = 0;
  return () => (dealt++ > 0 && roundsToWin > 1 ? hashOfSeed(`${seed}/${dealt}`) : seed);
}

/** Of the seed's text, so that `printf %s SEED | sha256sum` gives the same. */
export const hashOfSeed = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));
