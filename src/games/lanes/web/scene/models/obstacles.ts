// Each kind has an outline of its own, and the size that the rules give it. Fronts are at z = 0.
import {
  blend,
  blob,
  faceted,
  glowing,
  lathe,
  type Part,
  paired,
  warped,
} from '../../../../../platform/browser/webgl/modelling.ts';
import { LANE_WIDTH, OBSTACLE_WIDTH, ROOF_HEIGHT, SHAPES } from '../../../rules/obstacles.ts';
import { about, box, chevron, column, leaning, moved, type Range, sheet, stripes } from './shapes.ts';

const HALF = OBSTACLE_WIDTH / 2;
const WIDE = about(0, HALF);
const [WOOD, DARK_WOOD, IRON, INK] = [0xb9834a, 0x6b4426, 0x39394d, 0x1b1626];
const [RED, WHITE, YELLOW] = [0xf2384a, 0xfff6e6, 0xffd21f];

/** A low trestle. */
function hurdle(): Part[] {
  const { top } = SHAPES.hurdle;
  const paint = stripes(5, glowing(RED, 0.5), glowing(WHITE, 0.5));
  return [
    sheet([-HALF, top - 0.34, 0], [0, 0.34, 0], [OBSTACLE_WIDTH, 0, 0], paint, [1, 5]),
    sheet([-HALF, top, 0], [0, 0, -0.25], [OBSTACLE_WIDTH, 0, 0], paint, [1, 5]),
    ...paired((side) => [
      ...box(about(side * (HALF - 0.04), 0.04), [top - 0.34, top], [-0.25, -0.01], RED, side < 0 ? 'l' : 'r'),
      ...box(about(side * 0.6, 0.08), [0, top - 0.3], [-0.2, -0.05], WOOD, 'flr'),
      ...box(about(side * 0.6, 0.11), [0, 0.14], [-0.45, 0.2], DARK_WOOD),
    ]),
  ];
}

/** A board on two thin legs, with arrows down to the gap beneath. */
function beam(): Part[] {
  const { bottom, top } = SHAPES.beam;
  const arrow = (x: number) => chevron([x, bottom + 0.52, 0.01], [-0.3, 0, 0], [0, -0.26, 0], INK);
  return [
    ...box(WIDE, [bottom, top - 0.12], [-0.3, 0], glowing(YELLOW, 0.55), 'flr'),
    ...box(WIDE, [top - 0.12, top], [-0.4, 0.02], IRON),
    ...paired((side) => [
      ...arrow(side * 0.38),
      ...moved(arrow(side * 0.38), [0, 0.28, 0]),
      ...box(about(side * (HALF - 0.02), 0.06), [0, top], [-0.26, 0.03], IRON),
    ]),
  ];
}

/** Stone blocks, from the floor to above the head. */
function wall(): Part[] {
  const { top } = SHAPES.wall;
  const joints = [
    [-HALF, 0.1, HALF],
    [-HALF, -0.4, 0.42, HALF],
    [-HALF, -0.1, HALF],
    [-HALF, -0.45, 0.35, HALF],
  ];
  const course = top / joints.length;
  return [
    ...box(about(0, HALF - 0.05), [0, top - 0.05], [-0.95, -0.06], 0x3c4058, 'ft'),
    ...joints.flatMap((edges, row) =>
      edges.slice(1).flatMap((right, index) => {
        const left = edges[index] ?? 0;
        const x: Range = [left + (index > 0 ? 0.03 : 0), right - (right < HALF ? 0.03 : 0)];
        const stone = blend(0x9aa3bd, 0xd5dbea, ((row * 3 + index * 5) % 7) / 6);
        const faces = `f${row === joints.length - 1 ? 't' : ''}${index === 0 ? 'l' : ''}${right === HALF ? 'r' : ''}`;
        return box(x, [row * course + 0.05, (row + 1) * course], [-1, 0], stone, faces);
      }),
    ),
  ];
}

/** Above the rails, so that it cuts them too. */
const BRINK = 0.11;
const PIT_HALF = LANE_WIDTH / 2;
const PIT_DEPTH = 3.2;

/** One metre long, to be stretched. */
function pit(): Part[] {
  const paint = (_u: number, _v: number, [, y]: readonly number[]) =>
    glowing(blend(0x08050e, 0xff4d1a, ((BRINK - (y ?? 0)) / PIT_DEPTH) ** 3));
  const down = [0, -PIT_DEPTH - BRINK, 0] as const;
  return [
    sheet([PIT_HALF, BRINK, -1], down, [-LANE_WIDTH, 0, 0], paint, [3, 1]),
    sheet([-PIT_HALF, BRINK, -1], down, [0, 0, 1], paint, [3, 1]),
    sheet([PIT_HALF, BRINK, 0], down, [0, 0, -1], paint, [3, 1]),
    sheet([-PIT_HALF, -PIT_DEPTH, -1], [LANE_WIDTH, 0, 0], [0, 0, 1], glowing(0x3a0c08)),
    ...paired((side) =>
      box(about(side * (PIT_HALF - 0.03), 0.03), [BRINK, BRINK + 0.02], [-1, 0], glowing(0xff7a2e), 't'),
    ),
  ];
}

/** A pit's near or far edge, with the lamps that mark it from afar. */
function brink(): Part[] {
  const { top } = SHAPES.pit;
  return [
    sheet(
      [-PIT_HALF, BRINK + 0.03, 0.14],
      [0, 0, -0.28],
      [LANE_WIDTH, 0, 0],
      stripes(7, glowing(0xff7a2e), INK),
      [1, 7],
    ),
    ...paired((side) => [
      ...box(about(side * (PIT_HALF - 0.06), 0.035), [0, top - 0.2], about(0, 0.035), IRON, 'flr'),
      ...moved(
        [column(4, glowing(0xff9a3d), [0, top], [0.13, top - 0.15], [0, top - 0.3])],
        [side * (PIT_HALF - 0.06), 0, 0],
      ),
    ]),
  ];
}

const wheel = (x: number, z: number, radius: number): Part[] =>
  moved(
    [warped(faceted(lathe([7, 1], INK, (v) => [radius * v, 0])), ([a, b]) => [0, b, -a * Math.sign(x)])],
    [x, radius, z],
  );

export const WAGON_LENGTH = 5;

/** A closed wagon with a flat roof of planks. A cart is a row of them. */
function wagon(): Part[] {
  const [paint, trim] = [0x1f9e8f, 0x146b68];
  const length: Range = [0.12 - WAGON_LENGTH, 0];
  const planks = stripes(8, 0xd9ab6c, 0xc4945a);
  return [
    ...box(about(0, HALF - 0.05), [0.35, ROOF_HEIGHT - 0.1], length, paint, 'flr'),
    ...box(about(0, HALF - 0.2), [0, 0.35], [length[0], -0.1], INK, 'flr'),
    ...box(WIDE, [ROOF_HEIGHT - 0.14, ROOF_HEIGHT], [-WAGON_LENGTH, 0.02], trim, 'flr'),
    sheet([-HALF, ROOF_HEIGHT, -WAGON_LENGTH], [OBSTACLE_WIDTH, 0, 0], [0, 0, WAGON_LENGTH], planks, [1, 8]),
    ...box(about(0, 0.42), [0.95, 1.4], [0, 0.02], INK, 'f'),
    ...paired((side) => [
      ...box(about(side * 0.52, 0.14), [0.4, 0.66], [0, 0.12], 0xcfd3e0),
      ...box(
        about(side * (HALF - 0.05), 0.05),
        [ROOF_HEIGHT, ROOF_HEIGHT + 0.01],
        [-WAGON_LENGTH, 0],
        trim,
        't',
      ),
      ...[-0.1, -1.7, -3.3, -4.8].flatMap((z) =>
        box(
          about(side * (HALF - 0.06), 0.06),
          [0.35, ROOF_HEIGHT - 0.1],
          about(z, 0.11),
          trim,
          side < 0 ? 'fl' : 'fr',
        ),
      ),
      ...[-0.9, -4].flatMap((z) => wheel(side * HALF, z, 0.36)),
    ]),
  ];
}

/** One metre long and high, to be stretched. */
function ramp(): Part[] {
  const slope = ([x, y, z]: readonly [number, number, number]) => [x, y - z, z] as const;
  const arrows = [0.14, 0.42, 0.7].flatMap((along) =>
    chevron([0, 0.012, -along], [0.5, 0, 0], [0, 0, -0.13], glowing(0x7dff8a, 0.8)),
  );
  return [
    ...[
      sheet([-HALF, 0, -1], [OBSTACLE_WIDTH, 0, 0], [0, 0, 1], stripes(8, WOOD, 0xa3703d), [1, 8]),
      ...arrows,
    ].map((part) => warped(part, slope)),
    ...box(WIDE, [0, 1], [-1, 0], DARK_WOOD, 'lr').map((part) => warped(part, ([x, y, z]) => [x, -y * z, z])),
  ];
}

/** An open tub that is wider at the top, heaped with ore, behind a plough and a lamp. */
function rolling(): Part[] {
  const rim = 1.5;
  const flare = (part: Part) => warped(part, ([x, y, z]) => [x * (0.62 + (0.38 * y) / rim), y, z]);
  const ore = (x: number, y: number, z: number, radius: number) =>
    faceted(
      blob(
        [x, y, z],
        radius,
        (u, v) => (Math.floor(u * 5 + v * 7) % 3 ? 0x4a4460 : glowing(0xffb13d, 0.6)),
        5,
      ),
    );
  return [
    ...box(WIDE, [0.4, rim], [-3, -0.15], 0xd92f3c).map(flare),
    ...box(WIDE, [rim - 0.14, rim], [-3, -0.05], IRON),
    ore(0, SHAPES.rolling.top - 0.62, -1.3, 0.65),
    ore(-0.35, rim, -0.6, 0.45),
    ore(0.38, rim, -0.7, 0.42),
    ore(0.05, rim, -2.3, 0.6),
    blob([0, 0.98, -0.12], [0.27, 0.27, 0.14], glowing(0xfffbd0), 8),
    ...[-2, -1, 0, 1, 2].flatMap((tooth) =>
      leaning(box(about(tooth * 0.3, 0.07), [0.08, 0.6], [-0.2, 0], 0xcfd3e0, 'ft'), -tooth * 0.12),
    ),
    ...paired((side) => [-0.8, -2.3].flatMap((z) => wheel(side * 0.68, z, 0.42))),
  ];
}

export const OBSTACLE_MODELS = {
  hurdle: { parts: hurdle(), finish: 'matte', most: 64 },
  beam: { parts: beam(), finish: 'matte', most: 64 },
  wall: { parts: wall(), finish: 'matte', most: 64 },
  pit: { parts: pit(), finish: 'matte', most: 64 },
  brink: { parts: brink(), finish: 'matte', most: 64 },
  ramp: { parts: ramp(), finish: 'matte', most: 64 },
  rolling: { parts: rolling(), finish: 'matte', most: 64 },
  wagon: { parts: wagon(), finish: 'matte', most: 80 },
  pitMouth: { parts: box(about(0, PIT_HALF), [0, BRINK], [-1, 0], 0, 't'), finish: 'hole', most: 32 },
} as const;
