// Each cell is drawn alone, with its own half of each wall, so that nothing is needed of a cell out of sight.

import { at } from '../../../../core/lists.ts';
import { nextInt, seededRandom } from '../../../../core/random.ts';
import { bake, frames, type Pen, type Picture, times } from '../../../../platform/browser/pen.ts';
import { EAST, isOpen, NORTH, SOUTH, WEST } from '../../rules/movement.ts';

/** In art pixels. */
export const CELL = 22;
const HALF_WALL = 3;
const FACE = 5;
const FAR = CELL - HALF_WALL;

const FLOORS = 13;
const WALL_STYLES = 3;

const TOP = '#b9a9c9';
const TOP_LIGHT = '#e6dcec';
const TOP_JOINT = '#9484ad';
const BRICK = '#6b5385';
const MORTAR = '#40315a';
const MOSS = '#5f9a62';
const SLABS = ['#483950', '#4d3d55', '#44364e'];

function dice(label: string): (bound: number) => number {
  const random = seededRandom('maze art', label);
  return (bound) => nextInt(random, bound);
}

/** Too faint and too common to steer by: that is what landmarks are for. */
function floor(style: number): Picture {
  const roll = dice(`floor ${style}`);
  const slab = CELL / 2;
  return bake(CELL, CELL, ({ rect }) => {
    rect('#372b45', 0, 0, CELL, CELL);
    times(4, (index) => {
      const [x, y] = [(index % 2) * slab, (index >> 1) * slab];
      rect(at(SLABS, roll(SLABS.length)), x, y, slab - 1, slab - 1);
      rect('#fff', x, y, slab - 1, 1, 0.05);
    });
    times(7, () => rect(roll(2) ? '#5c4a62' : '#3a2e47', roll(CELL), roll(CELL), 1 + roll(2), 1));
    if (style % 4 === 0) times(5, (step) => rect('#2e243c', 6 + step + roll(2), 11 + step));
    if (style % 5 === 1) times(7, () => rect('#47604f', 4 + roll(6), 13 + roll(5), 1 + roll(2), 1));
  });
}

function rock(style: number): Picture {
  const roll = dice(`rock ${style}`);
  return bake(CELL, CELL, ({ rect, oval }) => {
    rect('#191428', 0, 0, CELL, CELL);
    times(6, () => {
      const [x, y, size] = [4 + roll(CELL - 8), 4 + roll(CELL - 8), 2 + roll(3)];
      oval('#302748', x, y - 1, size, size - 1);
      oval('#241d39', x, y, size, size - 1);
    });
  });
}

function face({ rect }: Pen, x: number, width: number): void {
  rect(BRICK, x, HALF_WALL, width, FACE);
  rect(MORTAR, x, HALF_WALL + 2, width, 1);
  for (let joint = 1; joint < width; joint += 6) {
    rect(MORTAR, x + joint, HALF_WALL, 1, 2);
    if (joint + 3 < width) rect(MORTAR, x + joint + 3, HALF_WALL + 3, 1, 2);
  }
  rect('#000', x, HALF_WALL + FACE, width, 1, 0.45);
}

const JOINTS = [3, 11, 18];

/** `rim` is the edge that is turned to the cell. */
function wallAcross({ rect }: Pen, y: number, rim: number): void {
  rect(TOP, 0, y, CELL, HALF_WALL);
  rect(TOP_LIGHT, 0, rim, CELL, 1);
  for (const joint of JOINTS) rect(TOP_JOINT, joint, y, 1, HALF_WALL);
}

function wallDown({ rect }: Pen, x: number, rim: number, shade: number): void {
  rect(TOP, x, 0, HALF_WALL, CELL);
  rect(TOP_LIGHT, rim, HALF_WALL - 1, 1, FAR - 1);
  for (const joint of JOINTS) rect(TOP_JOINT, x, joint, HALF_WALL, 1);
  rect('#000', shade, HALF_WALL, 1, FAR - HALF_WALL, 0.4);
}

function posts(pen: Pen, x: number): void {
  face(pen, x, HALF_WALL);
  for (const y of [0, FAR]) pen.rect(TOP, x, y, HALF_WALL, HALF_WALL);
  for (const y of [HALF_WALL - 1, FAR]) pen.rect(TOP_LIGHT, x, y, HALF_WALL, 1);
}

function walls(sides: number, style: number): Picture {
  const roll = dice(`wall ${sides} ${style}`);
  return bake(CELL, CELL, (pen) => {
    for (const x of [0, FAR]) posts(pen, x);
    if (!isOpen(sides, NORTH)) {
      face(pen, 0, CELL);
      wallAcross(pen, 0, HALF_WALL - 1);
      if (style === 0) times(5, () => pen.rect(MOSS, 5 + roll(6), 2 + roll(4), 1, 2));
    }
    if (!isOpen(sides, SOUTH)) wallAcross(pen, FAR, FAR);
    if (!isOpen(sides, WEST)) wallDown(pen, 0, HALF_WALL - 1, HALF_WALL);
    if (!isOpen(sides, EAST)) wallDown(pen, FAR, FAR, FAR - 1);
  });
}

export const bakeTiles = () => ({
  floors: frames(FLOORS, floor),
  /** By open sides, then by style. With none open it is the rock around the maze. */
  walls: Array.from({ length: 16 }, (_, sides) =>
    frames(WALL_STYLES, (style) => (sides === 0 ? rock(style) : walls(sides, style))),
  ),
});
