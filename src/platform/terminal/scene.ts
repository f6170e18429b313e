import { wrap } from '../../core/text.ts';
import type { Grid } from './grid.ts';
import type { Key } from './keys.ts';

/** One screen of a terminal program. Times are milliseconds on a steady clock. */
export interface Scene {
  /** The grid comes blank, and never smaller than the least size. */
  draw(grid: Grid): void;
  key(key: Key, now: number): void;
  /** Catches up with the clock. Returns how long it may then sleep; nothing means until the next key. */
  advance?(now: number): number | undefined;
  /** The player has lost sight of the game, or the game of the keyboard. */
  interrupt?(now: number): void;
}

const LEAST_COLUMNS = 52;
const LEAST_ROWS = 22;

export const isTooSmall = ({ columns, rows }: Grid): boolean => columns < LEAST_COLUMNS || rows < LEAST_ROWS;

export function drawTooSmall(grid: Grid): void {
  const size = `${LEAST_COLUMNS}x${LEAST_ROWS}`;
  const lines = wrap(
    `Paused. Gauntlet needs ${size}; this window is ${grid.columns}x${grid.rows}.`,
    grid.columns,
  );
  (lines.length <= grid.rows ? lines : wrap(size, grid.columns)).forEach((line, row) => {
    grid.text(0, row, line);
  });
}
