// What each biome adds to the tunnel: fittings on every tile, and an ornament that is strewn along the verge.
import {
  blend,
  blob,
  type Colour,
  faceted,
  glowing,
  type Model,
  type Part,
  paired,
  scatter,
  type Vec,
} from '../../../../../platform/browser/webgl/modelling.ts';
import type { Biome } from '../../../rules/biomes.ts';
import { BED_EDGE, LAMPS, lit, type Palette, TILE_LENGTH, tileOf } from './mine.ts';
import { about, box, column, leaning, moved, sheet } from './shapes.ts';

export interface Setting {
  readonly fog: Colour;
  readonly lamp: Colour;
  readonly dust: Colour;
  readonly tile: Model;
  readonly ornament: Model;
}

/** Anything over the track is above the camera, even in flight. */
const HEADROOM = 8.8;

/** Two posts, two braces and a lintel. */
function frame(z: number, girth: number, colour: Colour, lamp: Colour): Part[] {
  const paint = (_u: number, _v: number, point: Vec) => lit(colour, point, lamp);
  const depth = about(z, girth);
  return [
    ...box(about(0, 5.2), [HEADROOM, HEADROOM + 2.2 * girth], about(z, 1.2 * girth), paint, 'fu'),
    ...paired((side) => {
      const faces = side < 0 ? 'fr' : 'fl';
      return [
        ...box(about(side * 4.7, girth), [0, 4.2], depth, paint, faces),
        ...box(about(side * 4.7, girth), [4.2, HEADROOM], depth, paint, faces),
        ...leaning(
          box(about(side * 11.4, 0.9 * girth), [6.8, HEADROOM], about(z, 0.7 * girth), paint, faces),
          -side,
        ),
      ];
    }),
  ];
}

function lantern([x, y, z]: Vec, light: Colour): Part[] {
  const side = Math.sign(x);
  return [
    ...box(about(x + side * 0.3, 0.45), [y + 0.55, y + 0.65], about(z, 0.05), 0x2a2030, 'ft'),
    ...moved(
      [
        column(5, 0x2a2030, [0, 0.6], [0.34, 0.28]),
        column(5, glowing(light), [0.26, 0.28], [0.2, -0.3], [0, -0.36]),
      ],
      [x, y, z + 0.4],
    ),
  ];
}

function workings(): Setting {
  const lamp = 0xffc46b;
  const palette: Palette = {
    rock: [0x6e4a38, 0x9a6a48],
    vein: 0xffd24d,
    verge: [0x6b4a34, 0x7d583c],
    bed: 0x57402f,
    sleeper: 0x8a5f38,
    lamp,
  };
  const barrel = column(
    7,
    (_, v) => (v < 0.25 ? 0x5c3a20 : 0xa9713c),
    [0, 1.05],
    [0.4, 1.05],
    [0.5, 0.7],
    [0.5, 0.35],
    [0.4, 0],
  );
  return {
    fog: 0x4d2a18,
    lamp,
    dust: 0xc9a074,
    tile: tileOf(
      palette,
      LAMPS.flatMap((place) => [...frame(place[2], 0.3, 0x8f5b2e, lamp), ...lantern(place, 0xfff0b8)]),
    ),
    ornament: {
      parts: [
        ...moved([barrel], [0.2, 0, -0.9]),
        faceted(
          blob(
            [-0.1, 0.2, 0.2],
            [0.6, 0.5, 0.6],
            (u, v) => (scatter(u * 9 + v) > 0.6 ? glowing(0xffc93d, 0.5) : 0x7a6258),
            5,
          ),
        ),
      ],
    },
  };
}

function crystal(foot: Vec, height: number, slope: number, colour: Colour): Part[] {
  const paint = (u: number, v: number) =>
    glowing(blend(colour, 0xffffff, 0.45 * scatter(u * 13) + (v < 0.5 ? 0.2 : 0)), 0.7);
  return moved(
    leaning([column(5, paint, [0, height], [0.17 * height, 0.74 * height], [0.11 * height, -0.3])], slope),
    foot,
  );
}

function hollow(): Setting {
  const [lamp, pink] = [0x5cf0ff, 0xff5fd2];
  const palette: Palette = {
    rock: [0x35357a, 0x5350a8],
    vein: 0x6ff5ff,
    verge: [glowing(0x1c5c9e, 0.7), glowing(0x2a86c4, 0.7)],
    bed: 0x2f2f5e,
    sleeper: 0x55508f,
    lamp,
  };
  const stalactites = Array.from({ length: 9 }, (_, index) => {
    const spike = column(
      4,
      blend(0x4a48a0, 0x7a72d6, scatter(index)),
      [0.75, 11.2],
      [0, HEADROOM - 0.3 + scatter(index + 9)],
    );
    return moved([spike], [8 * scatter(index + 20) - 4, 0, (-index * TILE_LENGTH) / 9]);
  });
  const clusters = LAMPS.flatMap(([x, , z], index) => {
    const side = Math.sign(x);
    return [
      ...crystal([side * 5.7, 0.6, z], 4.6, -side * 0.34, lamp),
      ...crystal([side * 5, 0, z + 1.2], 2.4, -side * 0.3, index ? pink : 0x8f7bff),
      ...crystal([-side * 6.2, 4.4, z - 2], 2.6, side * 0.7, pink),
    ];
  });
  const mushroom = (x: number, z: number, height: number) =>
    moved(
      [
        column(4, 0xbfd8ff, [0.08, height], [0.12, 0]),
        column(
          7,
          glowing(0x49f2c2, 0.7),
          [0, height + 0.25],
          [0.32 * height, height + 0.16],
          [0.5 * height, height - 0.08],
        ),
      ],
      [x, 0, z],
    );
  return {
    fog: 0x1b2a6b,
    lamp,
    dust: 0x9fb4ff,
    tile: tileOf(palette, [...clusters, ...stalactites.flat()]),
    ornament: { parts: [...mushroom(0.2, -0.4, 1.1), ...mushroom(-0.3, 0.3, 0.6)] },
  };
}

function furnace(): Setting {
  const lamp = 0xff7a2e;
  const palette: Palette = {
    rock: [0x2e2533, 0x4d3a44],
    vein: 0xff5a1f,
    verge: [glowing(0xff4d12), glowing(0xffb52e)],
    bed: 0x352d3a,
    sleeper: 0x5a4d5c,
    lamp,
  };
  const flow = (_u: number, _v: number, [, y]: Vec) => glowing(blend(0xffd24d, 0xff4d12, y / 6));
  const fittings = LAMPS.flatMap(([x, y, z]) => {
    const side = Math.sign(x);
    return [
      ...frame(z - 6, 0.36, 0x55506a, lamp),
      ...box(about(side * 5.4, 1), [y + 0.7, y + 1.4], about(z, 0.7), 0x3a3548, side < 0 ? 'ftr' : 'ftl'),
      ...box(about(side * 4.5, 0.22), [0, y + 1.1], about(z, 0.4), flow, side < 0 ? 'fr' : 'fl'),
    ];
  });
  const kerbs = paired((side) => [
    sheet([side * BED_EDGE + 0.18, 0.14, 0], [-0.36, 0, 0], [0, 0, -TILE_LENGTH], 0x6a5560, [1, 4]),
  ]);
  return {
    fog: 0x5e160e,
    lamp,
    dust: 0xa88a88,
    tile: tileOf(palette, [...fittings, ...kerbs]),
    ornament: {
      parts: [
        ...moved([column(6, 0x3d3344, [0, 1.3], [0.42, 1.3], [0.46, -0.1])], [0.2, 0, -0.4]),
        ...moved([column(6, 0x51434f, [0, 0.6], [0.4, 0.6], [0.44, -0.1])], [-0.2, 0, 0.3]),
      ],
    },
  };
}

export const SETTINGS: Readonly<Record<Biome, Setting>> = {
  workings: workings(),
  hollow: hollow(),
  furnace: furnace(),
};
