// The whole maze in braille, whose eight dots a character are the only way to fit 32 rows of cells in 24.
import { at } from '../../../core/lists.ts';
import { DIM, type Grid, REVERSE } from '../../../platform/terminal/grid.ts';
import type { Display } from '../../../platform/terminal/painter.ts';
import { SIZE } from '../rules/locked.ts';
import type { Point } from '../rules/maze.ts';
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

export const mapColumns = (pitch: number): number => (SIZE * pitch) / 2;
export const mapRows = (pitch: number): number => (SIZE * pitch) / 4;

/** The dots of each character. */
class Dots {
  readonly bits: Uint8Array;
  private readonly pitch: number;

  constructor(pitch: number) {
    this.pitch = pitch;
    this.bits = new Uint8Array(mapColumns(pitch) * mapRows(pitch));
  }

  /** From a cell to its neighbour, or to itself for a single dot. */
  join([x, y]: Point, [toX, toY]: Point): void {
    const { pitch, bits } = this;
    for (let step = 0; step <= pitch; step++) {
      const dotX = x * pitch + (toX - x) * step;
      const dotY = y * pitch + (toY - y) * step;
      const index = (dotY >> 2) * mapColumns(pitch) + (dotX >> 1);
      bits[index] = (bits[index] ?? 0) | at(DOT_BITS, (dotY & 3) * 2 + (dotX & 1));
    }
  }
}

function passagesOf({ maze }: Reveal, pitch: number): Dots {
  const dots = new Dots(pitch);
  maze.cells.forEach((sides, index) => {
    const cell: Point = [index % SIZE, Math.floor(index / SIZE)];
    for (const way of [EAST, SOUTH] as const) if (isOpen(sides, way)) dots.join(cell, neighbour(cell, way));
  });
  return dots;
}

function routeOf(points: readonly Point[], pitch: number, isDotted: boolean): Dots {
  const dots = new Dots(pitch);
  points.forEach((point, index) => {
    dots.join(point, isDotted ? point : (points[index - 1] ?? point));
  });
  return dots;
}

export function drawRevealMap(
  grid: Grid,
  place: MapPlace,
  reveal: Reveal,
  timeMs: number,
  display: Display,
): void {
  const { left, top, pitch } = place;
  const columns = mapColumns(pitch);
  function paint({ bits }: Dots, standIn: string, style: number): void {
    bits.forEach((dots, index) => {
      if (dots === 0) return;
      const [column, row] = [left + (index % columns), top + Math.floor(index / columns)];
      grid.text(column, row, display.unicode ? String.fromCharCode(BRAILLE + dots) : standIn, style);
    });
  }
  const mark = ([x, y]: Point, sprite: Sprite, extra = 0) =>
    grid.text(
      left + ((x * pitch) >> 1),
      top + ((y * pitch) >> 2),
      sprite.mark,
      (sprite.style & ~DIM) | extra,
    );

  const own = trailUntil(reveal.own, timeMs);
  const rival = trailUntil(reveal.rival, timeMs);
  paint(passagesOf(reveal, pitch), '.', DIM);
  paint(routeOf(rival, pitch, !display.colour), 'x', SPRITES.rival.style);
  paint(routeOf(own, pitch, false), 'o', PLAYER.style);
  for (const { kind, at: cell } of reveal.things) mark(cell, SPRITES[kind]);
  mark(at(rival, rival.length - 1), SPRITES.rival, REVERSE);
  mark(at(own, own.length - 1), PLAYER, REVERSE);
}
