// The floor and walls under the torch, drawn one art pixel to a pixel.
import { at, cyclic } from '../../../../core/lists.ts';
import { bake, contextOf, halo, type Picture } from '../../../../platform/browser/pen.ts';
import { WIDE_SIGHT } from '../../rules/locked.ts';
import type { Point } from '../../rules/maze.ts';
import { DIRECTIONS, isOpen } from '../../rules/movement.ts';
import type { Eased, LitCell } from './easing.ts';
import { bakeTiles, CELL } from './tiles.ts';

/** Cells each way from the middle of the picture. */
const REACH = WIDE_SIGHT + 2;
const SIDE = (2 * REACH + 1) * CELL;

/** The light ends this far past the last cell's middle. */
const SPILL_CELLS = 1.2;
/** From the rim inward. They multiply the stone's own colours. */
const RINGS = [
  '#0c0a1c',
  '#1d1940',
  '#322b62',
  '#4c407f',
  '#695590',
  '#876a98',
  '#a67f99',
  '#c39496',
  '#dca994',
  '#efbf98',
  '#fbd3a0',
  '#ffe2ac',
  '#ffecbc',
];
const CORNERS: readonly Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Walls hide nothing, so their shadows are light. */
const SHADOW = '#120c2a66';

export interface Lamp {
  readonly at: Point;
  readonly halo: Picture;
}

const styleOf = ([x, y]: Point) => (Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663)) >>> 9;

export function createStonework(torchColour: string) {
  const pool = halo(torchColour, 2.5 * CELL, 0.42);
  const tiles = bakeTiles();
  const picture = bake(SIDE, SIDE, () => {});
  const context = contextOf(picture);
  const torches = new Map<number, Picture>();

  function torchlight(radius: number): Picture {
    const baked =
      torches.get(radius) ??
      bake(2 * radius, 2 * radius, ({ oval }) =>
        RINGS.forEach((colour, ring) => {
          const share = 1 - (ring / RINGS.length) ** 1.35 * 0.9;
          oval(colour, radius, radius, Math.round(radius * share));
        }),
      );
    torches.set(radius, baked);
    return baked;
  }

  function lay(cells: readonly LitCell[], tileOf: (cell: LitCell) => Picture): void {
    for (const cell of cells) {
      context.globalAlpha = cell.glow;
      context.drawImage(tileOf(cell), cell.at[0] * CELL, cell.at[1] * CELL);
    }
    context.globalAlpha = 1;
  }

  function castShadows(cells: readonly LitCell[], [torchX, torchY]: Point): void {
    const fromTorch = (cell: Point, [x, y]: Point): Point => [
      (cell[0] + x) * CELL - torchX,
      (cell[1] + y) * CELL - torchY,
    ];
    context.beginPath();
    for (const { at: cell, sides } of cells) {
      for (const way of DIRECTIONS.filter((direction) => !isOpen(sides, direction))) {
        const [ax, ay] = fromTorch(cell, cyclic(CORNERS, way));
        const [bx, by] = fromTorch(cell, cyclic(CORNERS, way + 1));
        // Only the faces turned to the torch, which also winds every shadow the same way.
        if (ax * by - ay * bx <= 0) continue;
        context.moveTo(torchX + ax, torchY + ay);
        context.lineTo(torchX + bx, torchY + by);
        context.lineTo(torchX + bx * 2 * REACH, torchY + by * 2 * REACH);
        context.lineTo(torchX + ax * 2 * REACH, torchY + ay * 2 * REACH);
      }
    }
    context.fillStyle = SHADOW;
    context.fill();
  }

  function shine(light: Picture, [x, y]: Point): void {
    context.drawImage(light, Math.round(x - light.width / 2), Math.round(y - light.height / 2));
  }

  /** Returns where the picture's corner lies, in art pixels. `flicker` widens the light, in the same. */
  function draw(
    { cells, player, radius }: Eased,
    lamps: readonly Lamp[],
    flicker: number,
    hasShadows: boolean,
  ): Point {
    const corner: Point = [
      (Math.round(player.at[0]) - REACH) * CELL,
      (Math.round(player.at[1]) - REACH) * CELL,
    ];
    const torch = middleOf(player.at);
    const all = [...cells.values()];
    const floors = all.filter(({ sides }) => sides !== 0);
    const light = torchlight(2 * Math.round(((radius + SPILL_CELLS) * CELL + flicker) / 2));
    context.setTransform(1, 0, 0, 1, -corner[0], -corner[1]);
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = '#000';
    context.fillRect(...corner, SIDE, SIDE);
    lay(floors, (cell) => cyclic(tiles.floors, styleOf(cell.at)));
    context.globalCompositeOperation = 'lighter';
    shine(pool, torch);
    context.globalCompositeOperation = 'source-over';
    if (hasShadows) castShadows(floors, torch);
    lay(all, (cell) => cyclic(at(tiles.walls, cell.sides), styleOf(cell.at)));
    context.globalCompositeOperation = 'multiply';
    shine(light, torch);
    context.globalCompositeOperation = 'destination-in';
    shine(light, torch);
    context.globalCompositeOperation = 'lighter';
    for (const lamp of lamps) shine(lamp.halo, middleOf(lamp.at));
    return corner;
  }

  return { picture, draw };
}

export const middleOf = ([x, y]: Point): Point => [(x + 0.5) * CELL, (y + 0.5) * CELL];
