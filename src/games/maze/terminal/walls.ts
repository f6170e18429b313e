// Cells as line drawing, for the torch-lit view and the printed maze alike.
import type { Point } from '../rules/maze.ts';
import { DIRECTIONS, type Direction, EAST, isOpen, NORTH, SOUTH, WEST } from '../rules/movement.ts';

export const CELL_COLUMNS = 4;
export const CELL_ROWS = 2;

/** A character of wall. The middle of cell [0, 0] is column 0, row 0. */
export interface Stone {
  readonly column: number;
  readonly row: number;
  /** An index into the joints. */
  arms: number;
}

/** Each side's first character from the cell's middle, and the way that it runs. */
const SIDES: Readonly<Record<Direction, readonly [column: number, row: number, along: 'row' | 'column']>> = {
  [NORTH]: [-2, -1, 'row'],
  [EAST]: [2, -1, 'column'],
  [SOUTH]: [-2, 1, 'row'],
  [WEST]: [-2, -1, 'column'],
};

export function stonesOf(cells: readonly { at: Point; sides: number }[]): Iterable<Stone> {
  const stones = new Map<string, Stone>();
  function lay(column: number, row: number, arm: Direction): void {
    const stone = stones.get(`${column} ${row}`) ?? { column, row, arms: 0 };
    stone.arms |= 1 << arm;
    stones.set(`${column} ${row}`, stone);
  }
  function build([x, y]: Point, side: Direction): void {
    const [left, top, along] = SIDES[side];
    const column = x * CELL_COLUMNS + left;
    const row = y * CELL_ROWS + top;
    for (let step = 0; along === 'row' && step < CELL_COLUMNS; step++) {
      lay(column + step, row, EAST);
      lay(column + step + 1, row, WEST);
    }
    for (let step = 0; along === 'column' && step < CELL_ROWS; step++) {
      lay(column, row + step, SOUTH);
      lay(column, row + step + 1, NORTH);
    }
  }
  for (const { at, sides } of cells) {
    for (const side of DIRECTIONS) if (sides !== 0 && !isOpen(sides, side)) build(at, side);
  }
  return stones.values();
}
