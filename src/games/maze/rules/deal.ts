import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { generate } from './generator.ts';
import type { Maze } from './maze.ts';
import { validate } from './validator.ts';

/** A seed's maze, once the validator has passed it. */
export function dealMaze(seed: string): Maze {
  const { maze } = generate(seed);
  const validation = validate(maze);
  if (!validation.ok) throw new Error(`A maze was not fit to play: ${validation.fault.text}.`);
  return maze;
}

/** Of the seed's text, so that `printf %s SEED | sha256sum` gives the same. */
export const hashOfSeed = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));
