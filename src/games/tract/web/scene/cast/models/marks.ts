// Flat shapes of light. They are cut to shape, as a large see-through square is slow to draw in software.
import { at } from '../../../../../../core/lists.ts';
import {
  blob,
  type Colour,
  glowing,
  lathe,
  type Model,
  ORIGIN,
  unit,
} from '../../../../../../platform/browser/webgl/modelling.ts';

const clear = (share: number): Colour => glowing(0xffffff, share);
const SHADOW = glowing(0, 1);

/** Across a line, in girths: a bright core between dark edges, so that it shows against any wall. */
const ACROSS = [-2.4, -1, -0.7, 0.7, 1, 2.4];
const INKS = [SHADOW, glowing(0, 0.45), 0xffffff, 0xffffff, glowing(0, 0.45), SHADOW];
const row = (v: number) => Math.round(v * (ACROSS.length - 1));

/** Its size is its radius, and its girth is half its width. */
const circle = (sides: number, across: readonly number[], inks: readonly Colour[]): Model => {
  const band = (v: number) => Math.round(v * (across.length - 1));
  return {
    parts: [
      lathe(
        [sides, across.length - 1],
        (_, v) => at(inks, band(v)),
        (v) => [1, at(across, band(v))],
      ),
    ],
    split: ([x, y, z]) => [
      [x, y, 0],
      [x * z, y * z, 0],
    ],
  };
};

const alongX: Model['split'] = ([x, y]) => [
  [x, 0, 0],
  [0, y, 0],
];

export const RING = circle(32, ACROSS, INKS);

export const HALO = circle(28, [-1, 0, 1], [clear(1), clear(0), clear(1)]);

export const STROKE: Model = {
  parts: [{ grid: [1, 5], point: (u, v) => [u, at(ACROSS, row(v)), 0], paint: (_, v) => at(INKS, row(v)) }],
  split: alongX,
};

export const STREAK: Model = {
  parts: [{ grid: [1, 2], point: (u, v) => [u, 2 * v - 1, 0], paint: (_, v) => clear(Math.abs(2 * v - 1)) }],
  split: alongX,
};

export const GLOW: Model = {
  parts: [
    lathe(
      [12, 3],
      (_, v) => clear(1 - (1 - v) ** 1.8),
      (v) => [v, 0],
    ),
  ],
};

export const BUBBLE: Model = { parts: [blob(ORIGIN, 1, glowing(0xffffff), 18)] };

/** A bubble too small to need many sides. */
export const BEAD: Model = { parts: [blob(ORIGIN, 1, glowing(0xffffff), 10)] };

export const DROP: Model = { parts: [blob(ORIGIN, 1, glowing(0xffffff, 0.5), 7)] };

export const ORB: Model = {
  parts: [{ ...blob(ORIGIN, 1, (_u, _v, point) => glowing(0xffffff, 0.6 + 0.4 * unit(point)[2]), 12) }],
};
