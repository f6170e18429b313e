// Rods, jaws and lumps. Each is made so that a pose can give it the rules' own measures.
import { clamp } from '../../../../../../core/numbers.ts';
import {
  blend,
  blob,
  type Colour,
  faceted,
  glowing,
  lathe,
  type Model,
  ORIGIN,
  type Paint,
  type Part,
  scatter,
  warped,
} from '../../../../../../platform/browser/webgl/modelling.ts';

/** A rod is modelled this long, and 1 in radius. */
const ROD = 8;
const CAP_ROWS = 4;

/** Runs along x. Its size is its length and its girth its radius. `dent` sinks its skin by a share of that. */
function rod(sides: number, rows: number, paint: Paint, dent: (v: number, angle: number) => number): Model {
  const all = rows + CAP_ROWS;
  const shaft = lathe([sides, all], paint, (v, angle) => {
    const cap = (Math.PI / 2) * Math.min(1, (v * all) / CAP_ROWS);
    const along = Math.max(0, (v * all - CAP_ROWS) / rows);
    return [Math.sin(cap) * (1 - dent(along, angle)), ROD * (1 - along) + Math.cos(cap)];
  });
  return {
    parts: [warped(shaft, ([x, y, z]) => [z, y, -x])],
    split: ([x, y, z]) => [
      [clamp(x, 0, ROD) / ROD, 0, 0],
      [x - clamp(x, 0, ROD), y, z],
    ],
  };
}

const band = (along: number) => Math.round(along * 48) % 3 === 0;

export const TONGUE = rod(
  24,
  14,
  (u, v, [x, y]) => {
    const flesh = blend(glowing(0xff8098, 0.6), glowing(0xffa8b8, 0.6), x / ROD);
    const skin = blend(flesh, glowing(0xffe0e4, 0.6), 3 * scatter(31 * u + 9 * v) - 2.4);
    return blend(skin, 0x9c1840, x < ROD + 0.3 ? 1 - 4.5 * Math.abs(y) : 0);
  },
  (_, angle) => 0.2 * Math.max(0, -Math.cos(angle)) ** 12,
);

export const VILLUS = rod(
  7,
  12,
  (_, v) => blend(glowing(0xfffbb0), glowing(0xff6a3c, 0.35), 2.6 * v - 0.5 + 0.2 * Math.cos(50.3 * v)),
  (along) => 0.16 * Math.sin(6 * Math.PI * along) ** 2 * (1 - along ** 6),
);

export const SWEEP = rod(
  8,
  48,
  (_u, _v, [x]) => (band(x / ROD) ? 0x4c1470 : glowing(0xffc83c, 0.7)),
  (along) => (band(along) ? 0.15 : 0),
);

export const LASH = rod(
  8,
  48,
  (_u, _v, [x]) => (band(x / ROD) ? glowing(0xfff4d8, 0.6) : glowing(0xff4a38, 0.6)),
  (along) => (band(along) ? 0.3 : 0),
);

const boxy = (value: number, power: number) => Math.sign(value) * Math.abs(value) ** power;

/** A rounded block from -1 to 1 each way. */
const block = (paint: Paint, sides: number, power: number): Part =>
  warped(blob(ORIGIN, 1, paint, sides), ([x, y, z]) => [boxy(x, power), boxy(y, power), boxy(z, power)]);

/** A jaw's pieces bite at x = 0 and reach back along +x. Each is 2 wide and 2 deep. */
export const MOLAR: Model = {
  parts: [
    warped(
      block((_u, _v, [x]) => blend(glowing(0xfffdf4, 0.45), glowing(0xe2c898, 0.2), x / 2.6), 12, 0.55),
      ([x, y, z]) => {
        const fissure = x < 0 ? -0.42 * x * Math.exp(-5 * y * y) : 0;
        return [1.35 * (x + 1) + fissure - 0.06, y * (1.02 - 0.1 * x), z];
      },
    ),
    blob([2.75, 0, 0], [0.85, 1.25, 1.3], glowing(0xf26a88, 0.2), 8),
  ],
};

export const CRAG: Model = {
  parts: [
    faceted(
      warped(
        block(
          (u, v, [x]) => (x < 0.9 ? glowing(0xffb648, 0.8) : blend(0xa87848, 0x5c3a24, scatter(u + 7 * v))),
          8,
          0.6,
        ),
        ([x, y, z]) => [1.7 * (x + 1), y * (1.15 + 0.2 * x), z * 1.2],
      ),
    ),
  ],
};

const slab = (near: Colour, far: Colour): Model => ({
  parts: [
    {
      grid: [24, 5],
      point: (u, v) => [v * v, 2 * u - 1, 0.8 + 0.2 * Math.sin(38 * u) * Math.sin(4 * v)],
      paint: (u, v) => blend(near, far, 1.3 * v + 0.15 * Math.sin(38 * u)),
    },
  ],
});

export const GUM = slab(glowing(0xea5c7c, 0.2), glowing(0xb85068, 0.4));
export const BEDROCK = slab(glowing(0x9c5428, 0.4), glowing(0x4c2a1c, 0.4));

export const LUMP: Model = {
  parts: [
    {
      ...blob(
        ORIGIN,
        0.96,
        (_u, _v, point) => blend(0x8c9a30, glowing(0xf4e88c, 0.4), 6 * Math.hypot(...point) - 5.3),
        16,
        0.1,
      ),
      sway: () => 0.025,
    },
    blob([0.42, 0.4, 0.62], 0.24, glowing(0xff8a3c, 0.3), 6),
    blob([-0.5, -0.2, 0.66], 0.2, glowing(0x5cc84c, 0.3), 6),
    blob([0.2, -0.55, 0.68], 0.15, glowing(0xff5c4c, 0.3), 6),
  ],
};

/** A thrown boulder is red hot, to stand out from the mass that it left. */
export const EMBER: Model = {
  parts: [
    faceted(
      blob(
        ORIGIN,
        1,
        (u, v) => blend(glowing(0xffe070), glowing(0xf03c14, 0.6), 1.4 * scatter(u + 7 * v)),
        8,
        0.08,
      ),
    ),
  ],
};

export const ROCK: Model = {
  parts: [faceted(blob(ORIGIN, 1, (u, v) => blend(0xb4824c, 0x6a4226, scatter(u + 7 * v)), 7, 0.18))],
};
