// Points, pictures made from rows of letters, and the noise that roughens the land.

import { lerp } from '../../../../../core/numbers.ts';
import type { Inks } from '../../../../../platform/browser/palette.ts';
import { bake, type Pen, type Picture, rowsOf } from '../../../../../platform/browser/pen.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `art` is rows of letters, parted by white space. */
export function drawing(art: string, inks: Inks): Picture {
  const rows = rowsOf(art);
  return bake(Math.max(...rows.map((row) => row.length)), rows.length, (pen) => pen.stamp(art, 0, 0, inks));
}

/** Puts the middle of a picture's foot on a point. */
export function stand(pen: Pen, art: Picture, x: number, y: number): void {
  pen.context.drawImage(art, Math.round(x - art.width / 2), Math.round(y - art.height));
}

/** From 0 up to 1, and always the same for the same whole numbers. */
export function scatter(first: number, second = 0): number {
  let bits = Math.imul(first + 17, 0x27d4eb2d) ^ Math.imul(second + 101, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** A jagged line between -1 and 1, with a corner at each whole number. */
export function zigzag(along: number, seed: number): number {
  const corner = Math.floor(along);
  return 2 * lerp(scatter(corner, seed), scatter(corner + 1, seed), along - corner) - 1;
}

/** Smooth patches between -1 and 1, each about one unit across. */
export function patches(x: number, y: number, seed: number): number {
  const row = Math.floor(y);
  return lerp(zigzag(x, seed + 31 * row), zigzag(x, seed + 31 * (row + 1)), y - row);
}
