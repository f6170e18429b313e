// The hero, the pursuer, and what can be picked up. Those who run face down the track, which is -z.
import {
  blend,
  blob,
  faceted,
  fading,
  glowing,
  hoop,
  horn,
  lathe,
  type Part,
  paired,
  warped,
} from '../../../../../platform/browser/webgl/modelling.ts';
import { about, box, column, moved, sheet } from './shapes.ts';

export const HERO_COLOURS = {
  tunic: 0xffc94d,
  scarf: 0x3fe0cf,
  leg: 0xd9d0e6,
  boot: 0xb85c2c,
  skin: 0xffd9b0,
};

/** The hero must stand out in the darkest biome. */
const bright = (colour: number) => glowing(colour, 0.45);

const lying = (part: Part) => warped(part, ([x, y, z]) => [x, z, -y]);

/** From the hips up. Limbs and the scarf's tail are balls, posed one by one. */
function hero(): Part[] {
  const { tunic, scarf, skin } = HERO_COLOURS;
  return [
    blob([0, 0.2, 0], [0.27, 0.32, 0.22], bright(tunic), 10),
    ...moved([lying(hoop(0.23, 0.05, 0, 0x6b3a2e, 10))], [0, 0.07, 0]),
    ...moved([lying(hoop(0.19, 0.09, 0, bright(scarf), 10))], [0, 0.46, 0]),
    blob([0, 0.74, 0], [0.3, 0.28, 0.3], fading(bright(0xffb83d), bright(0xffe680)), 12),
    horn([0, 0.88, 0.05], [0.22, 1.02, 0.45], 0.17, bright(0xffd35c), [0, 0.12, 0]),
    blob([0, 0.7, -0.12], [0.22, 0.19, 0.22], skin, 8),
    ...paired((side) => [blob([side * 0.09, 0.73, -0.32], [0.03, 0.05, 0.03], 0x120f1f, 5)]),
    blob([0, 0.22, 0.22], [0.19, 0.18, 0.12], bright(0x9c5230), 8),
  ];
}

const [HIDE, PLATE, BONE, FIRE] = [0x4a2f6e, 0x7b52b0, 0xf4ecd8, glowing(0xff5a2e)];

/** Its snout is at z = 0. The camera looks down on it, so its eyes are on top. */
function pursuer(): Part[] {
  const plates = [0, 1, 2, 3].flatMap((row) => {
    const [y, z, wide] = [0.95 - 0.08 * row, 2 + 0.8 * row, 1.15 - 0.1 * row];
    return [
      blob([0, y, z], [wide, 0.7, 0.7], (_, v) => (v < 0.25 ? FIRE : blend(HIDE, PLATE, 1.4 * v)), 10),
      horn([0, y + 0.6, z], [0, y + 1.05, z - 0.45], 0.17, fading(BONE, FIRE)),
      ...paired((side) => [
        horn([side * wide * 0.6, y + 0.4, z], [side * wide * 1.05, y + 0.95, z + 0.4], 0.17, BONE),
      ]),
    ];
  });
  return [
    blob([0, 1, 0.85], [0.8, 0.6, 0.9], PLATE, 10),
    blob([0, 0.5, 0.6], [0.66, 0.25, 0.8], FIRE, 8),
    ...paired((side) => [
      horn([side * 0.55, 0.85, 0.4], [side * 0.2, 0.9, -0.75], 0.17, BONE, [side * 0.38, 0, 0]),
      blob([side * 0.38, 1.48, 0.75], [0.22, 0.14, 0.26], glowing(0xffe14d), 7),
      blob([side * 0.36, 1.6, 0.74], [0.05, 0.04, 0.19], 0x120f1f, 5),
      horn([side * 0.08, 1.58, 0.8], [side * 0.9, 1.6, 1.4], 0.13, HIDE),
    ]),
    ...plates,
  ];
}

/** From the shoulder forward. */
const claw = (): Part[] => [
  blob([0, 0, -0.7], [0.36, 0.36, 1], HIDE, 8),
  blob([0, -0.05, -1.65], [0.48, 0.28, 0.45], PLATE, 8),
  ...[-1, 0, 1].map((toe) =>
    horn([toe * 0.26, 0, -1.85], [toe * 0.42, -0.3, -2.7], 0.14, BONE, [0, 0.18, 0]),
  ),
];

function coin(): Part[] {
  const paint = (_: number, v: number) => glowing(Math.abs(v - 0.5) > 0.3 ? 0xffe680 : 0xffb81f, 0.55);
  const profile = [
    [0, 0.05],
    [0.22, 0.05],
    [0.33, 0],
    [0.22, -0.05],
    [0, -0.05],
  ] as const;
  return [warped(column(8, paint, ...profile), ([x, y, z]) => [x, -z, y])];
}

function magnet(): Part[] {
  const bend = (u: number, v: number) => {
    const [angle, turn] = [Math.PI * 1.5 * (v - 0.5), 2 * Math.PI * u];
    const radius = 0.3 + 0.13 * Math.cos(turn);
    return [radius * Math.sin(angle), -1.15 * radius * Math.cos(angle), -0.13 * Math.sin(turn)] as const;
  };
  const paint = (_: number, v: number) => glowing(Math.abs(v - 0.5) > 0.35 ? 0xffffff : 0xff3b52, 0.5);
  return [{ grid: [6, 12], point: bend, paint, isFaceted: true }];
}

function shield(): Part[] {
  const paint = (_: number, v: number) => glowing(Math.abs(v - 0.5) < 0.2 ? 0xffffff : 0x3d9bff, 0.5);
  const disc = lathe([10, 6], paint, (v) => [0.45 * Math.sin(Math.PI * v), 0.14 * Math.cos(Math.PI * v)]);
  return [
    faceted(
      warped(disc, ([x, y, z]) => [x * (y < 0 ? 1 + 0.9 * y : 1), y < 0 ? 1.35 * y : Math.min(y, 0.34), z]),
    ),
  ];
}

function jetpack(): Part[] {
  const paint = (_: number, v: number) => glowing(v < 0.25 ? 0xff5a3c : v > 0.75 ? 0x55506a : 0xe8ecf7, 0.3);
  const tank = column(7, paint, [0, 0.5], [0.17, 0.22], [0.17, -0.25], [0.09, -0.3], [0.16, -0.45]);
  return paired((side) => moved([tank], [side * 0.18, 0, 0]));
}

/** Above the camera, as all that crosses the track. */
function finish(): Part[] {
  const squares = (u: number, v: number) =>
    glowing((Math.floor(u * 2) + Math.floor(v * 14)) % 2 ? 0xffffff : 0x1b1626, 0.8);
  return [
    sheet([-4, 7.2, 0], [0, 1.2, 0], [8, 0, 0], squares, [2, 14]),
    sheet([-3.2, 0.12, 0], [0, 0, -1], [6.4, 0, 0], squares, [2, 14]),
    ...paired((side) => box(about(side * 3.9, 0.3), [0, 8.6], about(0, 0.3), glowing(0xffc94d, 0.5))),
  ];
}

/** Soft-edged: a glow, or a shadow. */
const spot = lathe(
  [10, 2],
  (_, v) => glowing(0xffffff, Math.min(1, 1.35 * v)),
  (v) => [v, 0],
);

export const FIGURE_MODELS = {
  hero: { parts: hero(), finish: 'fading', most: 2 },
  ball: { parts: [blob([0, 0, 0], 1, bright(0xffffff), 7)], finish: 'fading', most: 48 },
  pursuer: { parts: pursuer(), finish: 'solid', most: 1 },
  claw: { parts: claw(), finish: 'solid', most: 2 },
  coin: { parts: coin(), finish: 'matte', most: 96 },
  magnet: { parts: magnet(), finish: 'solid', most: 3 },
  shield: { parts: shield(), finish: 'solid', most: 3 },
  jetpack: { parts: jetpack(), finish: 'solid', most: 3 },
  bubble: { parts: [blob([0, 0, 0], 1, glowing(0x7cc4ff), 14)], finish: 'film', most: 1 },
  finish: { parts: finish(), finish: 'matte', most: 1 },
  chip: { parts: [column(3, 0xffffff, [0, 1], [1, 0], [0, -1])], finish: 'matte', most: 96 },
  spot: { parts: [spot], finish: 'mark', most: 192 },
  patch: { parts: box(about(0, 0.5), [0, 0], [-1, 0], 0xffffff, 't'), finish: 'mark', most: 4 },
} as const;
