// The mine is one tile of tunnel, laid end to end. All biomes share its rock, so any two join without a seam.
import { at } from '../../../../../core/lists.ts';
import { lerp, modulo } from '../../../../../core/numbers.ts';
import {
  blend,
  type Colour,
  glowing,
  type Model,
  type Paint,
  type Part,
  plus,
  scatter,
  type Vec,
} from '../../../../../platform/browser/webgl/modelling.ts';
import { LANE_WIDTH, LANES } from '../../../rules/obstacles.ts';
import { column, moved, sheet } from './shapes.ts';

export const TILE_LENGTH = 24;
const ROWS = 8;
export const BED_EDGE = 3.2;

/** Where a tile's lamps are. */
export const LAMPS: readonly Vec[] = [
  [-4, 4.2, -6],
  [4, 4.2, -18],
];

export interface Palette {
  readonly rock: readonly [Colour, Colour];
  /** Here and there in the rock. */
  readonly vein: Colour;
  /** Between the track's bed and the rock. */
  readonly verge: readonly [Colour, Colour];
  readonly bed: Colour;
  readonly sleeper: Colour;
  readonly lamp: Colour;
}

/** Half the tunnel's outline, from the floor up. */
const OUTLINE = [
  [BED_EDGE, 0],
  [4.9, 0],
  [5.7, 1.3],
  [6.3, 3.4],
  [6.1, 5.8],
  [5.2, 8.2],
  [3.6, 10],
  [1.3, 11],
] as const;
const RING = [...OUTLINE.map(([x, y]) => [-x, y] as const), ...OUTLINE.toReversed()];
const COLUMNS = RING.length - 1;

function corner(step: number, row: number): Vec {
  const [x, y] = at(RING, Math.min(step, COLUMNS));
  const roll = (salt: number) => scatter(step * 31 + modulo(row, ROWS) * 7 + salt) - 0.5;
  const rough = y > 0 ? 1 : Math.abs(x) > BED_EDGE ? 0.6 : 0;
  return [
    x + 1.1 * rough * roll(0),
    y && y + 0.9 * roll(0.3),
    (-row * TILE_LENGTH) / ROWS + 1.6 * rough * roll(0.6),
  ];
}

const between = (from: Vec, to: Vec, share: number) => plus(from, plus(to, from, -1), share);

function rockPoint(u: number, v: number): Vec {
  const [across, along] = [u * COLUMNS, v * ROWS];
  const [step, row] = [Math.floor(across), Math.floor(along)];
  const edge = (atRow: number) => between(corner(step, atRow), corner(step + 1, atRow), across - step);
  return between(edge(row), edge(row + 1), along - row);
}

/** The lamps' light is painted on, so it costs nothing to draw. */
export function lit(colour: Colour, [x, y, z]: Vec, lamp: Colour): Colour {
  const distances = LAMPS.map(([lampX, lampY, lampZ]) => {
    const along = modulo(z - lampZ + TILE_LENGTH / 2, TILE_LENGTH) - TILE_LENGTH / 2;
    return Math.hypot(x - lampX, y - lampY, along);
  });
  return blend(colour, glowing(lamp, 0.6), 0.62 * Math.max(0, 1 - Math.min(...distances) / 8.5) ** 1.6);
}

function rock({ rock: tones, verge, lamp }: Palette): Part {
  const paint: Paint = (u, v, point) => {
    const roll = scatter(u * 91 + v * 57);
    const isVerge = Math.abs(u - 0.5) > 0.5 - 1 / COLUMNS;
    if (isVerge) return lit(blend(...verge, roll), point, lamp);
    return lit(blend(blend(...tones, roll), 0, point[1] / 26), point, lamp);
  };
  return { grid: [COLUMNS, ROWS], point: rockPoint, paint, isFaceted: true };
}

const OUTCROPS = 26;

/** Boulders and lumps of ore, low in the rock, where a wide screen sees most of it. */
function outcrops({ rock: tones, vein, lamp }: Palette): Part[] {
  return Array.from({ length: OUTCROPS }, (_, index) => {
    const up = (1.4 + 2.8 * scatter(index + 50)) / COLUMNS;
    const place = rockPoint(index % 2 ? up : 1 - up, (index + scatter(index)) / OUTCROPS);
    const isOre = index % 5 < 3;
    const size = (isOre ? 0.2 : 0.55) * (1 + scatter(index + 70));
    const paint = isOre ? glowing(vein, 0.6) : lit(tones[1], place, lamp);
    return moved([column(4 + Number(!isOre), paint, [0, size], [size, 0.2 * size], [0, -size])], place);
  }).flat();
}

const SLEEPERS = 12;
const GAUGE = 0.52;

function railway({ bed, sleeper, lamp }: Palette): Part[] {
  const lay = (x: number, width: number, y: number, colour: Colour, rows: number) =>
    sheet(
      [x + width / 2, y, 0],
      [-width, 0, 0],
      [0, 0, -TILE_LENGTH],
      (_u, _v, point) => lit(colour, point, lamp),
      [1, rows],
    );
  const shoulder = BED_EDGE - 1.5 * LANE_WIDTH;
  return [
    ...[-1, 1].map((side) => lay(side * (BED_EDGE - shoulder / 2), shoulder, 0, blend(bed, 0, 0.3), ROWS)),
    ...LANES.flatMap((lane) => {
      const x = lane * LANE_WIDTH;
      const sleepers = Array.from({ length: SLEEPERS }, (_, index) => {
        const z = (-index * TILE_LENGTH) / SLEEPERS;
        const colour = blend(sleeper, bed, lerp(0, 0.35, scatter(index + lane * 40)));
        return sheet([x + 0.76, 0.03, z], [-1.52, 0, 0], [0, 0, -0.55], lit(colour, [x, 0, z], lamp));
      });
      const rails = [-GAUGE, GAUGE].map((offset) => lay(x + offset, 0.11, 0.08, 0xa9adc4, ROWS / 2));
      return [...rails, ...sleepers, lay(x, LANE_WIDTH, 0, lane === 0 ? bed : blend(bed, 0, 0.12), ROWS)];
    }),
  ];
}

/** `fittings` come first, since what is drawn first spares the pixels behind it. */
export const tileOf = (palette: Palette, fittings: readonly Part[]): Model => ({
  parts: [...fittings, ...railway(palette), ...outcrops(palette), rock(palette)],
});
