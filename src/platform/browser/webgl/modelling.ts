// Models are lists of parts, and a part is a sheet bent into shape by a function. All face +z, toward the player.
import { clamp, fraction, lerp } from '../../../core/numbers.ts';
import { TURN } from '../../../core/trig.ts';
import { cross, ORIGIN, plus, unit, type Vec } from '../../../core/vector.ts';

export { cross, ORIGIN, plus, unit, type Vec };

/** 0xRRGGBB, under a fourth byte: how much a solid glows, or how see-through a mark is. */
export type Colour = number;
export type Paint = Colour | ((u: number, v: number, point: Vec) => Colour);

/** `u` runs round it and `v` along it, each from 0 to 1. */
export interface Part {
  readonly grid: readonly [around: number, along: number];
  readonly point: (u: number, v: number) => Vec;
  readonly paint: Paint;
  /** How far it waves, at each `v`. */
  readonly sway?: (v: number) => number;
  readonly isFaceted?: boolean;
}

export interface Model {
  readonly parts: readonly Part[];
  /** Splits a point into what a pose's size scales and what its girth does, so a rod's ends stay round. */
  readonly split?: (point: Vec) => readonly [bySize: Vec, byGirth: Vec];
}

export const channel = (colour: Colour, byte: number): number => ((colour >>> (8 * byte)) & 255) / 255;

export const glowing = (colour: Colour, share = 1): Colour => colour + Math.round(255 * share) * 2 ** 24;

export function blend(from: Colour, to: Colour, share: number): Colour {
  const within = clamp(share, 0, 1);
  let colour = 0;
  for (let byte = 0; byte < 4; byte++) {
    colour += Math.round(255 * lerp(channel(from, byte), channel(to, byte), within)) * 256 ** byte;
  }
  return colour;
}

/** A hash: a number from 0 to 1 that looks random, but is the same for the same input. */
export function scatter(seed: number): number {
  return fraction(Math.sin(seed * 127.1 + 3.7) * 43758.5453);
}

export const polar = (radius: number, angle: number, z = 0): Vec => [
  radius * Math.cos(angle),
  radius * Math.sin(angle),
  z,
];

export const warped = (part: Part, warp: (point: Vec) => Vec): Part => ({
  ...part,
  point: (u, v) => warp(part.point(u, v)),
});

export const faceted = (part: Part): Part => ({ ...part, isFaceted: true });

export const waving = (part: Part, reach: number): Part => ({ ...part, sway: (v) => reach * v * v });

/** Copies of the parts at even turns about the z axis. */
export function around(count: number, first: number, ...parts: Part[]): Part[] {
  return Array.from({ length: count }, (_, index) => first + (TURN * index) / count).flatMap((angle) =>
    parts.map((part) => warped(part, ([x, y, z]) => plus(polar(x, angle, z), polar(y, angle + TURN / 4)))),
  );
}

export const paired = (make: (side: number) => Part[]): Part[] => [-1, 1].flatMap(make);

/** Turns a profile about the z axis. The profile runs from the front outward, and then back. */
export function lathe(
  grid: Part['grid'],
  paint: Paint,
  profile: (v: number, angle: number) => readonly [radius: number, z: number],
): Part {
  return {
    grid,
    paint,
    point(u, v) {
      const [radius, z] = profile(v, TURN * u);
      return polar(radius, TURN * u, z);
    },
  };
}

/** A ball, squashed if it has three radii. `lumps` is how rough it is. */
export function blob(centre: Vec, radius: number | Vec, paint: Paint, sides = 10, lumps = 0): Part {
  const [wide, tall, deep] = typeof radius === 'number' ? [radius, radius, radius] : radius;
  const ball = lathe([sides, Math.ceil(sides * 0.6)], paint, (v) => [
    Math.sin(Math.PI * v),
    Math.cos(Math.PI * v),
  ]);
  return warped(ball, ([x, y, z]) => {
    const swell = 1 + lumps * Math.sin(5 * x + 2 * z + 1) * Math.sin(4 * y - 3 * z + 2);
    return plus(centre, [x * wide, y * tall, z * deep], swell);
  });
}

export const hoop = (radius: number, girth: number, z: number, paint: Paint, sides = 16): Part =>
  lathe([sides, 6], paint, (v) => [radius + girth * Math.sin(TURN * v), z + girth * Math.cos(TURN * v)]);

const ASKEW: Vec = [0.31, 0.57, 0.76];

export function limb(
  path: (v: number) => Vec,
  girth: (v: number) => number,
  paint: Paint,
  grid: Part['grid'] = [5, 6],
): Part {
  const heading = (v: number) => unit(plus(path(v + 0.001), path(v - 0.001), -1));
  const aside = cross(plus(path(1), path(0), -1), ASKEW);
  return {
    grid,
    paint,
    point(u, v) {
      const forward = heading(v);
      const right = unit(cross(forward, aside));
      const [x, y] = polar(girth(v), TURN * u);
      return plus(plus(path(v), right, x), cross(right, forward), y);
    },
  };
}

/** Tapers to a point, bowed out by `bow` at its middle. */
export function horn(from: Vec, to: Vec, girth: number, paint: Paint, bow?: Vec): Part {
  const path = (v: number) => plus(plus(from, plus(to, from, -1), v), bow ?? ORIGIN, 4 * v * (1 - v));
  return limb(path, (v) => girth * (1.02 - v * v), paint, [5, bow ? 5 : 2]);
}

export const fading =
  (from: Colour, to: Colour): Paint =>
  (_, v) =>
    blend(from, to, v);

const INK = 0x14081c;

export const eye = (centre: Vec, radius: number, white = 0xffffff): Part[] => [
  blob(centre, [radius, radius, 0.7 * radius], glowing(white, 0.7), 8),
  blob(plus(centre, [0, 0, 0.5 * radius]), [0.55 * radius, 0.6 * radius, 0.35 * radius], INK, 8),
];

/** Two eyes, under brows that slope by `scowl`. */
export const face = ([x, y, z]: Vec, radius: number, scowl = 0): Part[] =>
  paired((side) => {
    const centre: Vec = [x + 1.1 * side * radius, y, z];
    const outer = plus(centre, [side, 0.9 + 0.4 * scowl, 0.4], radius);
    const inner = plus(centre, [-side, 0.9 - 0.6 * scowl, 0.9], radius);
    return [...eye(centre, radius), ...(scowl ? [horn(inner, outer, 0.34 * radius, INK)] : [])];
  });
