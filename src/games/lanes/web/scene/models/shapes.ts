// Flat-sided parts. The camera only ever looks down the track, so faces that point away from it are left out.
import {
  type Colour,
  faceted,
  lathe,
  type Paint,
  type Part,
  plus,
  type Vec,
  warped,
} from '../../../../../platform/browser/webgl/modelling.ts';

/** It faces the way of `along` × `across`. */
export const sheet = (
  corner: Vec,
  across: Vec,
  along: Vec,
  paint: Paint,
  grid: Part['grid'] = [1, 1],
): Part => ({
  grid,
  paint,
  isFaceted: true,
  point: (u, v) => plus(plus(corner, across, u), along, v),
});

export type Range = readonly [from: number, to: number];

/** `faces` names front, top, left, right and under by their first letters. */
export function box([x0, x1]: Range, [y0, y1]: Range, [z0, z1]: Range, paint: Paint, faces = 'ftlr'): Part[] {
  const [wide, tall, deep]: [Vec, Vec, Vec] = [
    [x1 - x0, 0, 0],
    [0, y1 - y0, 0],
    [0, 0, z1 - z0],
  ];
  const all = {
    f: sheet([x0, y0, z1], tall, wide, paint),
    t: sheet([x0, y1, z0], wide, deep, paint),
    l: sheet([x0, y0, z0], tall, deep, paint),
    r: sheet([x1, y0, z0], deep, tall, paint),
    u: sheet([x0, y0, z0], deep, wide, paint),
  };
  return Object.entries(all).flatMap(([face, part]) => (faces.includes(face) ? part : []));
}

export const about = (middle: number, reach: number): Range => [middle - reach, middle + reach];

export const moved = (parts: readonly Part[], by: Vec): Part[] =>
  parts.map((part) => warped(part, (point) => plus(point, by)));

/** Leans parts sideways, by `slope` for each metre above the floor. */
export const leaning = (parts: readonly Part[], slope: number): Part[] =>
  parts.map((part) => warped(part, ([x, y, z]) => [x + slope * y, y, z]));

/** Turns a profile of radii and heights, from the top down, about an upright axis. */
export function column(
  sides: number,
  paint: Paint,
  ...profile: (readonly [radius: number, y: number])[]
): Part {
  const steps = profile.length - 1;
  const turned = lathe([sides, steps], paint, (v) => {
    const index = Math.max(0, Math.min(steps - 1, Math.floor(v * steps)));
    const [[r0, y0] = [0, 0], [r1, y1] = [0, 0]] = profile.slice(index);
    const share = v * steps - index;
    return [r0 + (r1 - r0) * share, y0 + (y1 - y0) * share];
  });
  return faceted(warped(turned, ([x, y, z]) => [x, z, -y]));
}

/** An arrowhead that points from `base` along `forward`, on the plane that it spans with `side`. */
export function chevron(base: Vec, side: Vec, forward: Vec, colour: Colour): Part[] {
  const tip = plus(base, forward);
  const thickness = plus([0, 0, 0], forward, 0.6);
  return [
    sheet(plus(base, side, -1), thickness, plus(forward, side), colour),
    sheet(tip, thickness, plus(side, forward, -1), colour),
  ];
}

export const stripes =
  (count: number, one: Colour, other: Colour): Paint =>
  (_, v) =>
    Math.floor(v * count) % 2 ? other : one;
