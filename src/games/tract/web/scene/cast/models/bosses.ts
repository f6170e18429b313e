// The pieces that the bosses are put together from.
import { TURN } from '../../../../../../core/trig.ts';
import {
  around,
  blend,
  blob,
  eye,
  face,
  fading,
  glowing,
  hoop,
  horn,
  lathe,
  limb,
  type Model,
  ORIGIN,
  polar,
  scatter,
  type Vec,
  warped,
  waving,
} from '../../../../../../platform/browser/webgl/modelling.ts';

/** The share of the eyeball's radius that its iris, the weak point, takes up. */
export const IRIS_SHARE = 0.44;

const cap = (radius: number, lift: number) => (v: number) =>
  [radius * v, lift + Math.sqrt(1 - (radius * v) ** 2)] as const;

export const EYEBALL: Model = {
  parts: [
    lathe(
      [36, 8],
      (u, v) =>
        blend(
          glowing(0xe8dcd8, 0.4),
          0xe0284c,
          v * (scatter(Math.round(36 * u) % 36) > 0.7 ? 1.6 : 0.3) - 0.2,
        ),
      (v) => [Math.sin(1.8 * v), Math.cos(1.8 * v)],
    ),
    lathe(
      [36, 5],
      (u, v) =>
        v > 0.9 ? 0x601000 : blend(glowing(0xfff45c), glowing(0xff6a00), v + 0.3 * Math.cos(18 * TURN * u)),
      cap(IRIS_SHARE, 0.02),
    ),
    blob([0, 0, 1], [0.1, 0.32, 0.06], 0x12040c, 12),
  ],
};

const SKIN = 0x9a44c4;
const BONE = glowing(0xfff0d0, 0.4);

/** The upper half of a shell over the eyeball. */
export const LID: Model = {
  parts: [
    warped(
      lathe(
        [20, 12],
        (_, v) => blend(0x38208c, glowing(0x8c7cf0, 0.2), 0.6 + 0.5 * Math.cos(25 * v)),
        (v) => [1.1 * Math.sin((TURN / 4) * v), 1.1 * Math.cos((TURN / 4) * v)],
      ),
      ([x, y, z]) => [x, z, -y],
    ),
    warped(hoop(1.1, 0.07, 0.04, glowing(0xff6c9c, 0.4), 20), ([x, y, z]) => [x, z, -y]),
    ...[-1, -0.6, -0.2, 0.2, 0.6, 1].map((angle) => {
      const [z, x] = polar(1.12, angle);
      return horn([x, 0.08, z], [1.35 * x, 0.42, 1.3 * z], 0.06, BONE, [0, -0.08, 0.05]);
    }),
  ],
};

export const EYELET: Model = { parts: [hoop(1, 0.3, 0, SKIN, 10), ...eye(ORIGIN, 1, 0xffe45c)] };

/** 1 long, along x, with its suckers on the side that it curls toward. */
export const ARM: Model = {
  parts: [
    limb(
      (v) => [v, 0, 0],
      (v) => 0.105 * (1.04 - v),
      fading(glowing(0xb848d0, 0.3), glowing(0xffa8d8, 0.6)),
      [7, 14],
    ),
    ...[0.2, 0.34, 0.47, 0.59, 0.7, 0.8].map((x) =>
      blob([x, 0.065 * (1 - x), 0.065 * (1 - x)], 0.048 * (1.15 - x), glowing(0xffc04c), 5),
    ),
  ],
};

/** Lies along the wall of a tube of radius 1, from z = 0 toward the player at z = 1. */
const creep = (v: number, lift = 0): Vec =>
  polar(0.97 - lift - 0.12 * (1 - v) ** 6, 0.1 * Math.sin(9 * v) + 0.2 * v, v);

export const CREEPER: Model = {
  parts: [
    waving(
      limb(creep, (v) => 0.15 * (1.02 - v ** 1.5), fading(0x24083c, glowing(0x8c34b4, 0.3)), [6, 18]),
      0.07,
    ),
    ...[0.25, 0.37, 0.49, 0.6, 0.7, 0.79, 0.87].map((v) => ({
      ...blob(
        creep(v, 0.13 * (1 - v ** 1.5)),
        [0.045 * (1.3 - v), 0.045 * (1.3 - v), 0.016],
        glowing(0xffc04c),
        6,
      ),
      sway: () => 0.07 * v * v,
    })),
  ],
};

const IVORY = glowing(0xfff8e4, 0.4);

/** Flat and flared, with its wide end to +x. */
export const SEGMENT: Model = {
  parts: [
    warped(
      lathe(
        [10, 7],
        (_, v) => (v > 0.7 ? 0x8c3c48 : blend(IVORY, 0xf0d8b0, v)),
        (v) => [Math.sin(Math.PI * v) ** 0.4 * (1.15 - 0.55 * v), Math.cos(Math.PI * v)],
      ),
      ([x, y, z]) => [z, 0.5 * y, -x],
    ),
    blob([0.1, 0, 0], [0.35, 0.54, 0.4], glowing(0xff9a7c, 0.6), 6),
  ],
};

export const SCOLEX: Model = {
  parts: [
    blob(ORIGIN, [1, 0.95, 0.9], IVORY, 14),
    ...around(
      4,
      TURN / 8,
      warped(hoop(0.26, 0.11, 0, glowing(0xf0607c, 0.4), 10), ([x, y, z]) => [x + 0.88, y, z + 0.5]),
      blob([0.88, 0, 0.4], [0.28, 0.28, 0.14], 0x400c20, 6),
    ),
    blob([0, -0.25, 0.8], [0.42, 0.38, 0.2], glowing(0x58041c)),
    ...around(10, 0, horn([0.42, 0, 0.85], [0.14, 0, 1.15], 0.07, glowing(0xffffff), [0.1, 0, 0.08])).map(
      (hook) => warped(hook, ([x, y, z]) => [x, y - 0.25, z]),
    ),
    ...[-0.9, -0.45, 0, 0.45, 0.9].map((lean) =>
      horn(
        polar(0.8, TURN / 4 + lean),
        polar(1.55, TURN / 4 + lean, 0.4),
        0.12,
        glowing(0xc83c48, 0.5),
        [0, 0.1, -0.2],
      ),
    ),
    ...face([0, 0.42, 0.78], 0.2, 1),
  ],
};

/** One of the plates that close over the Tapeworm's tail. It is hinged at the origin, and shuts toward -x. */
export const PETAL: Model = {
  parts: [
    limb(
      (v) => [0.6 * Math.sin(Math.PI * v * 0.95) - 0.55 * v * v + 0.1, 0, 2.1 * v],
      (v) => 0.62 * Math.sin(Math.PI * (0.15 + 0.85 * v)),
      fading(glowing(0xffe8c0, 0.4), glowing(0xc0486c, 0.3)),
      [7, 7],
    ),
  ],
};

export const CORE: Model = {
  parts: [
    {
      ...blob(ORIGIN, 1, (_, v) => blend(glowing(0xffffd0), glowing(0xff8a10), 3 * v - 0.4), 14, 0.05),
      sway: () => 0.04,
    },
  ],
};

/** What shows between the Blockage's boulders. */
export const MAGMA: Model = {
  parts: [
    lathe(
      [20, 6],
      (u, v) =>
        blend(
          glowing(0xff7a1c),
          glowing(0x2c0c08),
          0.9 * v + 0.6 * scatter((Math.round(20 * u) % 20) + 9 * v),
        ),
      (v) => [v, 0],
    ),
  ],
};
