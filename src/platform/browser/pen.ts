// Tools for baking pixel art. Nothing here runs during a frame.

import { modulo } from '../../core/numbers.ts';
import { INK, INKS, type Inks } from './palette.ts';

export type Picture = HTMLCanvasElement;
export type Pen = ReturnType<typeof newPen>;

export function contextOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function times(count: number, action: (index: number) => void): void {
  for (let index = 0; index < count; index++) action(index);
}

/** `art` is rows of letters, parted by white space. */
export const rowsOf = (art: string): string[] => art.trim().split(/\s+/);

/** Every stroke lands on whole pixels. With a `period`, what leaves one side comes back at the other. */
export function newPen(context: CanvasRenderingContext2D, period = 0) {
  function rect(colour: string, x: number, y: number, width = 1, height = 1, alpha = 1): void {
    const left = period ? modulo(Math.round(x), period) : Math.round(x);
    const fill = (from: number) =>
      context.fillRect(from, Math.round(y), Math.round(width), Math.round(height));
    context.fillStyle = colour;
    context.globalAlpha = alpha;
    fill(left);
    if (period && left + width > period) fill(left - period);
    context.globalAlpha = 1;
  }

  function oval(colour: string, x: number, y: number, across: number, down = across, alpha = 1): void {
    for (let row = -Math.round(down); row < down; row++) {
      const half = Math.round(across * Math.sqrt(Math.max(0, 1 - ((row + 0.5) / down) ** 2)));
      rect(colour, Math.round(x) - half, Math.round(y) + row, half * 2, 1, alpha);
    }
  }

  function blended(mode: GlobalCompositeOperation, paint: () => void): void {
    context.globalCompositeOperation = mode;
    paint();
    context.globalCompositeOperation = 'source-over';
  }

  return {
    context,
    rect,
    oval,
    cut: (paint: () => void) => blended('destination-out', paint),
    /** Paints only over what is already there. */
    tint: (paint: () => void) => blended('source-atop', paint),
    glow(colour: string, x: number, y: number, radius: number, strength: number): void {
      times(7, (ring) => oval(colour, x, y, radius * 0.8 ** ring, radius * 0.8 ** ring, strength / 7));
    },
    /** Bands of colour, from clear at row `from` to `strength` at row `to`. */
    haze(colour: string, from: number, to: number, strength = 1): void {
      const bands = Math.ceil(Math.abs(to - from) / 4);
      times(bands, (band) => {
        const y = to > from ? from + band * 4 : from - band * 4 - 4;
        rect(colour, 0, y, context.canvas.width, 4, strength * ((band + 1) / bands) ** 1.5);
      });
    },
    line(colour: string, fromX: number, fromY: number, toX: number, toY: number, size = 1): void {
      const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
      times(steps + 1, (step) => {
        const along = (from: number, to: number) => from + ((to - from) * step) / steps;
        rect(colour, along(fromX, toX), along(fromY, toY), size, size);
      });
    },
    stamp(art: string, x: number, y: number, inks: Inks = INKS): void {
      for (const [down, row] of rowsOf(art).entries()) {
        times(row.length, (across) => {
          const colour = inks[row.charAt(across)];
          if (colour) rect(colour, x + across, y + down);
        });
      }
    },
  };
}

export function bake(width: number, height: number, paint: (pen: Pen) => void, wraps = false): Picture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(newPen(contextOf(canvas), wraps ? width : 0));
  return canvas;
}

/** A picture with a dark outline, so that it reads against any backdrop. */
export function sprite(width: number, height: number, paint: (pen: Pen) => void): Picture {
  const plain = bake(width, height, paint);
  return bake(width, height, ({ context, tint, rect }) => {
    for (const side of [-1, 1]) {
      context.drawImage(plain, side, 0);
      context.drawImage(plain, 0, side);
    }
    tint(() => rect(INK, 0, 0, width, height));
    context.drawImage(plain, 0, 0);
  });
}

export const frames = (count: number, make: (frame: number) => Picture): Picture[] =>
  Array.from({ length: count }, (_, frame) => make(frame));

export const halo = (colour: string, radius: number, strength: number): Picture =>
  bake(radius * 2, radius * 2, (pen) => pen.glow(colour, radius, radius, radius, strength));
