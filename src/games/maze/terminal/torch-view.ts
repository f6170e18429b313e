import { at } from '../../../core/lists.ts';
import { DIM, type Grid, REVERSE } from '../../../platform/terminal/grid.ts';
import { isSame, type Point } from '../rules/maze.ts';
import type { Sight } from '../rules/sight.ts';
import { PLAYER, SPRITES, THICK_JOINTS, THIN_JOINTS } from './glyphs.ts';
import { CELL_COLUMNS, CELL_ROWS, stonesOf } from './walls.ts';

const ROCK = '░░░';

/** Draws the lit cells around the player, who stays at `centre` while the maze slides past. */
export function drawTorchView(grid: Grid, centre: Point, sight: Sight, glow: readonly number[]): void {
  const { glide, radius } = sight;
  const shiftX = Math.round(glide[0] * CELL_COLUMNS);
  const shiftY = Math.round(glide[1] * CELL_ROWS);
  const put = (column: number, row: number, text: string, style: number) =>
    grid.text(centre[0] + column - shiftX - (text.length >> 1), centre[1] + row - shiftY, text, style);
  function ringOf(column: number, row: number): number {
    const distance = Math.hypot((column - shiftX) / CELL_COLUMNS, (row - shiftY) / CELL_ROWS);
    return Math.min(glow.length - 1, Math.floor((glow.length * distance ** 1.5) / (radius + 1) ** 1.5));
  }

  for (const { at: cell, sides } of sight.cells) {
    const [column, row] = [cell[0] * CELL_COLUMNS, cell[1] * CELL_ROWS];
    if (sides === 0) put(column, row, ROCK, DIM);
    else put(column, row, '·', at(glow, Math.max(1, ringOf(column, row))) | DIM);
  }
  for (const [x, y] of sight.trail) put(x * CELL_COLUMNS, y * CELL_ROWS, ':', at(glow, 0));
  for (const { column, row, arms } of stonesOf(sight.cells)) {
    const ring = ringOf(column, row);
    put(column, row, (ring < 2 ? THICK_JOINTS : THIN_JOINTS).charAt(arms), at(glow, ring));
  }
  for (const { kind, at: cell } of sight.things) {
    const { text, style } = SPRITES[kind];
    const isUnlocked = kind === 'exit' && sight.hasKey;
    const isUnderfoot = kind === 'rival' && isSame(cell, sight.at);
    const column = cell[0] * CELL_COLUMNS + Number(isUnderfoot);
    put(column, cell[1] * CELL_ROWS, text.trim(), style | (isUnlocked ? REVERSE : 0));
  }
  put(shiftX, shiftY, PLAYER.mark, PLAYER.style);
}
