// The whole maze in braille, whose eight dots a character are the only way to fit 32 rows of cells in 24.

import { at } from '../../../core/lists.ts';
import { DIM, type Grid, REVERSE } from '../../../platform/terminal/grid.ts';
import type { Display } from '../../../platform/terminal/painter.ts';
import type { Maze, Point } from '../rules/maze.ts';
import { EAST, isOpen, neighbour, SOUTH } from '../rules/movement.ts';
import { type Reveal, trailUntil } from '../rules/reveal.ts';
import { PLAYER, SPRITES, type Sprite } from './glyphs.ts';

const BRAILLE = 0x2800;
/** Row by row. */
const DOT_BITS = [1, 8, 2, 16, 4, 32, 64, 128] as const;

export interface MapPlace {
  readonly left: number;
  readonly top: number;
  /** Dots from one cell to the next. */
  readonly pitch: number;
}

export const mapColumns = ({ width }: Maze, pitch: number): number => (width * pitch) / 2;
export const mapRows = ({ height }: Maze, pitch: number): number => (height * pitch) / 4;

/** From a cell to its neighbour, or to itself for a single dot. */
type Stroke = readonly [from: Point, to: Point];

/** The dots of each character. */
function dotsOf(maze: Maze, strokes: readonly Stroke[], pitch: number): Uint8Array {
  const bits = new Uint8Array(mapColumns(maze, pitch) * mapRows(maze, pitch));
  for (const [[x, y], [toX, toY]] of strokes) {
    for (let step = 0; step <= pitch; step++) {
      const dotX = x * pitch + (toX - x) * step;
      const dotY = y * pitch + (toY - y) * step;
      const index = (dotY >> 2) * mapColumns(maze, pitch) + (dotX >> 1);
      bits[index] = (bits[index] ?? 0) | at(DOT_BITS, (dotY & 3) * 2 + (dotX & 1));
    }
  }
  return bits;
}

const passagesOf = ({ maze }: Reveal): Stroke[] =>
  maze.cells.flatMap((sides, index) => {
    const cell: Point = [index % maze.width, Math.floor(index / maze.width)];
    const ways = ([EAST, SOUTH] as const).filter((way) => isOpen(sides, way));
    return ways.map((way): Stroke => [cell, neighbour(cell, way)]);
  });

const routeOf = (points: readonly Point[], isDotted: boolean): Stroke[] =>
  points.map((point, index) => [point, isDotted ? point : (points[index - 1] ?? point)]);

export function drawRevealMap(
  grid: Grid,
  place: MapPlace,
  reveal: Reveal,
  timeMs: number,
  display: Display,
): void {
  const { left, top, pitch } = place;
  const { maze } = reveal;
  const columns = mapColumns(maze, pitch);
  function paint(strokes: readonly Stroke[], standIn: string, style: number): void {
    dotsOf(maze, strokes, pitch).forEach((dots, index) => {
      if (dots === 0) return;
      const [column, row] = [left + (index % columns), top + Math.floor(index / columns)];
      grid.text(column, row, display.unicode ? String.fromCharCode(BRAILLE + dots) : standIn, style);
    });
  }
  const put = ([x, y]: Point, { mark, style }: Sprite, extra = 0) =>
    grid.text(left + ((x * pitch) >> 1), top + ((y * pitch) >> 2), mark, (style & ~DIM) | extra);

  const own = trailUntil(reveal.own, timeMs);
  const rival = trailUntil(reveal.rival, timeMs);
  paint(passagesOf(reveal), '.', DIM);
  paint(routeOf(rival, !display.colour), 'x', SPRITES.rival.style);
  paint(routeOf(own, false), 'o', PLAYER.style);
  for (const { kind, at: cell } of reveal.things) put(cell, SPRITES[kind]);
  put(at(rival, rival.length - 1), SPRITES.rival, REVERSE);
  put(at(own, own.length - 1), PLAYER, REVERSE);
}
