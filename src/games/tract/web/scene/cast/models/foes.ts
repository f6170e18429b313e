// Each enemy's body is about 1 in radius. An archetype has one outline, and its members dress it differently.
import { TURN } from '../../../../../../core/trig.ts';
import {
  around,
  blend,
  blob,
  type Colour,
  eye,
  face,
  faceted,
  fading,
  glowing,
  hoop,
  horn,
  lathe,
  limb,
  ORIGIN,
  type Part,
  paired,
  polar,
  type Vec,
  warped,
  waving,
} from '../../../../../../platform/browser/webgl/modelling.ts';
import type { EnemyId } from '../../../../rules/enemies.ts';

export interface FoeModel {
  /** Of its halo, and of the burst when it dies. */
  readonly colour: Colour;
  readonly parts: readonly Part[];
}

const foeModel = (colour: Colour, make: (colour: Colour) => Part[]): FoeModel => ({
  colour,
  parts: make(colour),
});
const skin = (colour: Colour) => glowing(colour, 0.3);
const jelly = (part: Part, reach = 0.05): Part => ({ ...part, sway: () => reach });
const MAW = 0x2a0618;

const whip = (from: Vec, to: Vec, colour: Colour, girth = 0.11) =>
  waving(horn(from, to, girth, fading(skin(colour), glowing(0xffffff)), [0.08, 0.08, 0]), 0.25);

const gape = (y: number, z: number) => blob([0, y, z], [0.2, 0.14, 0.1], MAW, 6);

/** A hunter is a bell that trails arms. */
const arms = (colour: Colour, girth: number) =>
  [-1.5, -0.5, 0.5, 1.5].map((x) => whip([0.34 * x, -0.2, 0], [0.62 * x, -1.7, -0.2], colour, girth));

/** A charger is a three-pointed dart. */
const barbs = (colour: Colour) =>
  around(3, TURN / 4, horn([0.2, 0, 0], [1.65, 0, -0.3], 0.4, fading(skin(colour), glowing(0xfff0c0))));

/** A spitter is a wide mouth between two stalks. */
const muzzle = (colour: Colour, lips: Colour) => [
  blob([0, 0, -0.45], [0.85, 0.85, 0.75], skin(colour)),
  hoop(0.68, 0.26, 0.45, skin(lips)),
  blob([0, 0, 0.35], [0.6, 0.6, 0.12], MAW),
  ...paired((side) => [
    horn([0.4 * side, 0.5, 0], [0.9 * side, 1.35, 0.1], 0.17, skin(colour)),
    ...eye([0.85 * side, 1.25, 0.15], 0.3),
  ]),
];

/** A splitter is two lobes, about to part. */
const twins = (colour: Colour, trim: (side: number) => Part[]) =>
  paired((side) => [
    jelly(blob([0.54 * side, 0, 0], [0.6, 0.7, 0.65], skin(colour), 12)),
    ...eye([0.56 * side, 0.12, 0.55], 0.25),
    gape(-0.3, 0.2),
    ...trim(side),
  ]);

/** A shell is a hexagon of plates, with a visor. */
const armour = (plate: Colour, seam: Colour) => [
  blob(ORIGIN, [0.86, 0.86, 0.6], glowing(seam)),
  ...around(
    6,
    TURN / 12,
    faceted(warped(blob(ORIGIN, [0.36, 0.52, 0.6], plate, 4), ([x, y, z]) => [0.72 + x, y, z + 0.15])),
  ),
  ...around(6, 0, faceted(horn([0.7, 0, 0.2], [1.22, 0, 0.2], 0.2, blend(plate, 0xffffff, 0.5)))),
  faceted(blob([0, 0, 0.35], [0.62, 0.62, 0.55], blend(plate, 0, 0.25), 6)),
  blob([0, 0, 0.8], [0.42, 0.14, 0.14], MAW, 8),
  ...paired((side) => [blob([0.17 * side, 0, 0.9], [0.12, 0.08, 0.06], glowing(seam), 6)]),
];

export const FOE_MODELS: Readonly<Record<EnemyId, FoeModel>> = {
  crumb: foeModel(0xf5b942, (colour) => [
    faceted(blob(ORIGIN, 0.95, (u, v) => skin(blend(colour, 0x9a5218, Math.sin(40 * u + 23 * v))), 8, 0.16)),
    ...face([0, 0.12, 0.85], 0.26),
    gape(-0.35, 0.88),
  ]),
  yeast: foeModel(0xfff08a, (colour) => [
    jelly(blob(ORIGIN, 0.95, skin(colour), 14)),
    jelly(blob([0.62, 0.72, 0], 0.38, skin(0xffd45a))),
    ...face([0, 0.08, 0.85], 0.26),
    gape(-0.38, 0.86),
  ]),
  lactobacillus: foeModel(0x7cc8ff, (colour) => [
    jelly(blob(ORIGIN, [0.78, 1.08, 0.78], (_u, _v, [, y]) => skin(y < -0.3 ? 0xeaf6ff : colour), 14)),
    ...face([0, 0.28, 0.68], 0.25),
    gape(-0.15, 0.75),
  ]),
  strep: foeModel(0x66ff9c, (colour) => [
    ...[-1.45, -1.08, -0.6, 0.6, 1.08, 1.45].map((x) =>
      jelly(blob([x, 0, -0.1], 0.5 - 0.18 * Math.abs(x), skin(colour), 8), 0.2 * Math.abs(x)),
    ),
    blob(ORIGIN, 0.56, skin(0xc4ff8a)),
    ...face([0, 0.08, 0.48], 0.21, 0.6),
  ]),
  spirochaete: foeModel(0x4dfff0, (colour) => [
    jelly(
      limb(
        (v) => [3.3 * (v - 0.5), 0.4 * Math.sin(22 * v), 0.4 * Math.cos(22 * v) - 0.2],
        (v) => 0.03 + 0.2 * Math.sin(Math.PI * v),
        skin(colour),
        [5, 30],
      ),
      0.12,
    ),
    blob([0, 0, 0.2], 0.48, skin(colour)),
    ...face([0, 0.06, 0.6], 0.2, 0.6),
  ]),
  amoeba: foeModel(0xc27bff, (colour) => [
    jelly(blob([0, 0.25, 0], [1, 0.8, 0.8], skin(colour), 14, 0.14), 0.1),
    ...arms(colour, 0.27),
    ...eye([0, 0.3, 0.68], 0.47, 0xfff6a0),
  ]),
  giardia: foeModel(0x8f9dff, (colour) => [
    jelly(
      warped(blob(ORIGIN, 1, skin(colour), 14), ([x, y, z]) => [
        x * (0.85 + 0.35 * y),
        0.1 + 0.9 * y,
        0.6 * z,
      ]),
    ),
    ...arms(colour, 0.14),
    ...face([0, 0.35, 0.5], 0.34, 0.8),
    gape(-0.25, 0.55),
  ]),
  phage: foeModel(0xff5fd2, (colour) => [
    faceted(blob(ORIGIN, 0.72, skin(0xe9e2ff), 5)),
    ...barbs(colour),
    ...around(3, -TURN / 4, horn([0.4, 0, 0], [0.9, 0, 1], 0.08, glowing(colour), [0.25, 0, -0.2])),
    ...eye([0, 0, 0.6], 0.32, 0xff6060),
  ]),
  salmonella: foeModel(0xff7a2e, (colour) => [
    blob([0, 0, -0.2], [0.66, 0.66, 1.1], skin(colour)),
    ...barbs(0xff4020),
    ...around(3, -TURN / 4, whip([0.4, 0, -0.6], [0.9, 0, -2], colour)),
    ...face([0, 0.12, 0.72], 0.23, 1),
  ]),
  helicobacter: foeModel(0x35e0c8, (colour) => [
    ...muzzle(colour, 0xff6fa8),
    waving(
      limb(
        (v) => polar(0.7 * v, -9 * v, -0.6 - 1.8 * v),
        (v) => 0.45 * (1 - v),
        skin(colour),
        [6, 12],
      ),
      0.2,
    ),
    ...[-0.7, 0, 0.7].map((x) => whip([0.5 * x, -0.6, -0.4], [1.3 * x, -1.3, -0.8], colour)),
  ]),
  clostridium: foeModel(0xb8f03c, (colour) => [
    ...muzzle(colour, 0xfff0d0),
    ...around(7, 0, horn([0.62, 0, 0.62], [0.28, 0, 0.7], 0.1, glowing(0xffffff, 0.6))),
    lathe([8, 2], skin(colour), (v) => [0.5 * (1 - v * v), -0.9 - 1.4 * v]),
  ]),
  candida: foeModel(0xffe6f4, (colour) =>
    twins(colour, (side) => [
      jelly(blob([0.75 * side, 0.66, 0], 0.22, skin(0xff8cc6), 6)),
      jelly(blob([0.9 * side, -0.52, 0], 0.17, skin(0xff8cc6), 6)),
    ]),
  ),
  coliform: foeModel(0x4fb0ff, (colour) =>
    twins(colour, (side) =>
      [-1.3, -0.5, 0.5, 1.3].map((angle) =>
        whip(
          [0.6 * side, 0, 0],
          [side * (0.55 + 0.9 * Math.cos(angle)), 1.05 * Math.sin(angle), 0],
          colour,
          0.08,
        ),
      ),
    ),
  ),
  tartar: foeModel(0xffa23c, (seam) => armour(0xe4dcc0, seam)),
  cyst: foeModel(0x58f0ff, (seam) => armour(0x93a4c4, seam)),
  bud: foeModel(0xff9ae0, (colour) => [
    blob(ORIGIN, 0.75, skin(colour), 8),
    ...around(8, 0, horn([0.6, 0, 0], [1.3, 0, 0], 0.2, fading(skin(colour), glowing(0xffffff)))),
    ...eye([0, 0, 0.6], 0.42),
  ]),
};
