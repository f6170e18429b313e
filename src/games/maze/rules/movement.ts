// The one way to move, shared by the server, the predicting client and the bots.
import { at } from '../../../core/lists.ts';
import type { Point } from './maze.ts';

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

export type Direction = 0 | 1 | 2 | 3;

export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
/** As routes are written down. */
export const DIRECTION_LETTERS = 'NESW';

const STEPS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export const opposite = (direction: Direction): Direction => (direction ^ 2) as Direction;

export const isOpen = (sides: number, direction: Direction): boolean => (sides & (1 << direction)) !== 0;

/** A cell's open sides after a half turn. */
export const turnedSides = (sides: number): number => ((sides << 2) | (sides >> 2)) & 15;

export function neighbour([x, y]: Point, direction: Direction): Point {
  const step = at(STEPS, direction);
  return [x + step[0], y + step[1]];
}

/** Where a move from a cell with these open sides ends; undefined at a wall. */
export function moved(from: Point, sides: number, direction: Direction): Point | undefined {
  return isOpen(sides, direction) ? neighbour(from, direction) : undefined;
}
