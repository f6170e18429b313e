// What the four places are painted with. Row 0 is the floor, and every layer repeats after TILE pixels.
import { cyclic } from '../../../../../core/lists.ts';
import { INK } from '../../../../../platform/browser/palette.ts';
import { type Pen, times } from '../../../../../platform/browser/pen.ts';

export const TILE = 512;

export interface Easel extends Pen {
  /** The highest row in view: a phone held upright sees three times as high as a desktop. */
  readonly top: number;
  /** A seeded number from `least` up to `most`. */
  roll(least: number, most: number): number;
  /** Asks for a live flame, standing on this point of the layer. */
  flame(x: number, y: number): void;
  /** Asks for streaks that pour from the top of the view down to row `end`. */
  stream(colour: string, x: number, width: number, end: number): void;
}

export interface Place {
  /** From the farthest, which fills the view, to the nearest. */
  readonly layers: readonly ((easel: Easel) => void)[];
  /** The floor's lit edge, its slabs, and two shades of the stone beneath. */
  readonly floor: readonly [edge: string, slab: string, stone: string, shade: string];
  dressFloor(easel: Easel, depth: number): void;
  readonly mote: string;
  /** Pixels a second, upward. */
  readonly moteRise: number;
}

/** Calls `paint` at even steps across the tile. */
export function across(count: number, paint: (x: number, index: number) => void): void {
  times(count, (index) => paint(Math.round((index * TILE) / count), index));
}

export function sky({ rect, haze, top }: Easel, high: string, low: string): void {
  rect(high, 0, top, TILE, -top);
  haze(low, top, 0);
}

export function bricks(easel: Easel, shades: readonly string[], from: number, to: number, size = 16): void {
  for (let y = from, course = 0; y < to; y += size / 2, course++) {
    across(TILE / size, (x) => {
      const left = x + ((course & 1) * size) / 2;
      const wear = easel.roll(0, shades.length);
      easel.rect(cyclic(shades, Math.floor(wear)), left, y, size - 1, size / 2 - 1);
      if (wear % 1 < 0.4) easel.rect('#fff', left, y, size * (0.4 + (wear % 1)), 1, 0.05);
    });
  }
}

/** A round-headed opening that stands on row `base`. */
export function arch(
  { oval, rect }: Easel,
  colour: string,
  x: number,
  base: number,
  half: number,
  height: number,
): void {
  oval(colour, x, base - height + half, half);
  rect(colour, x - half, base - height + half, half * 2, height - half);
}

export function chain({ rect, top }: Easel, colour: string, x: number, end: number): void {
  for (let y = end; y > top; y -= 6) {
    rect(colour, x - 1, y - 4, 3, 4);
    rect(INK, x, y - 3, 1, 2);
    rect(colour, x, y - 6, 1, 2);
  }
}

export function scatter(
  { rect, roll }: Easel,
  colour: string,
  count: number,
  from: number,
  to: number,
  length = 1,
): void {
  times(count, () => rect(colour, roll(0, TILE), roll(from, to), roll(1, length), 1, roll(0.25, 1)));
}
