// The shape of each hazard at each moment. What is drawn and what collides both come from here.
import { clamp, lerp } from '../../../core/numbers.ts';
import { cos, hypot, sin, TURN } from '../../../core/trig.ts';
import type { HazardKind } from './balance.ts';
import type { Hazard, Point } from './state.ts';
import { TICK } from './time.ts';

/** In the cross-section. A direction (`ux`, `uy`) is a unit vector, and an `offset` is measured along it. */
export type Shape =
  /** Solid but for a band `half` to either side of `offset`. */
  | { readonly form: 'slit'; ux: number; uy: number; offset: number; half: number }
  /** Solid but for a circle. */
  | { readonly form: 'hole'; x: number; y: number; radius: number }
  /** Round in all three dimensions; a ball when its ends meet. */
  | { readonly form: 'rod'; x: number; y: number; toX: number; toY: number; radius: number }
  | { readonly form: 'pool'; x: number; y: number; radius: number }
  /** All that lies beyond `offset`. */
  | { readonly form: 'sea'; ux: number; uy: number; offset: number }
  | { readonly form: 'wind'; ux: number; uy: number };

type Effect = 'strike' | 'corrode' | 'mire' | 'push';

const ZONES: Partial<Record<HazardKind, Effect>> = {
  saliva: 'mire',
  acid: 'corrode',
  current: 'push',
  gas: 'push',
};

export const effectOf = (kind: HazardKind): Effect => ZONES[kind] ?? 'strike';

export const isZone = (kind: HazardKind): boolean => kind in ZONES;

const TONGUE_LENGTH = 1.25;
const TONGUE_SWING = 0.62;
const VILLUS_SWAY = 1.1;

const rod = (x: number, y: number, toX: number, toY: number, radius: number): Shape => ({
  form: 'rod',
  x,
  y,
  toX,
  toY,
  radius,
});

/** `tick` may be fractional. */
export function shapeOf({ kind, x, y, angle, reach, size, period, phase }: Hazard, tick: number): Shape {
  const cycle = TURN * ((tick * TICK) / period + phase);
  const [ux, uy] = [cos(angle), sin(angle)];
  const offset = x * ux + y * uy;
  const opening = () => lerp(size, Math.max(size, 0.7 * reach), (1 + sin(cycle)) / 2);
  switch (kind) {
    case 'teeth':
      return { form: 'slit', ux, uy, offset, half: opening() };
    case 'crush':
      return { form: 'slit', ux, uy, offset, half: size };
    case 'valve':
      return { form: 'hole', x, y, radius: opening() };
    case 'surge':
    case 'clench':
    case 'coil':
      return { form: 'hole', x, y, radius: size };
    case 'tongue': {
      const lean = angle + TONGUE_SWING * sin(cycle);
      const [rootX, rootY, length] = [ux * reach, uy * reach, TONGUE_LENGTH * reach];
      return rod(rootX, rootY, rootX - cos(lean) * length, rootY - sin(lean) * length, size);
    }
    case 'villus': {
      const sway = VILLUS_SWAY * sin(cycle);
      return rod(ux * reach, uy * reach, x - uy * sway, y + ux * sway, size);
    }
    case 'sweep':
    case 'lash': {
      const lean = kind === 'sweep' ? angle + cycle : angle;
      const [armX, armY] = [cos(lean) * 2 * reach, sin(lean) * 2 * reach];
      return rod(x - armX, y - armY, x + armX, y + armY, size);
    }
    case 'lump':
    case 'rubble':
      return rod(x, y, x, y, size);
    case 'saliva':
      return { form: 'pool', x, y, radius: size };
    case 'acid':
      return { form: 'sea', ux, uy, offset: offset + size * sin(cycle) };
    case 'current':
    case 'gas':
      return { form: 'wind', ux, uy };
  }
}

/** From a point of the cross-section to the shape's edge; below 0 inside it. */
export function distanceTo(shape: Shape, x: number, y: number): number {
  switch (shape.form) {
    case 'slit':
      return shape.half - Math.abs(x * shape.ux + y * shape.uy - shape.offset);
    case 'hole':
      return shape.radius - hypot(x - shape.x, y - shape.y);
    case 'rod': {
      const dx = shape.toX - shape.x;
      const dy = shape.toY - shape.y;
      const share = clamp(((x - shape.x) * dx + (y - shape.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      return hypot(x - shape.x - dx * share, y - shape.y - dy * share) - shape.radius;
    }
    case 'pool':
      return hypot(x - shape.x, y - shape.y) - shape.radius;
    case 'sea':
      return shape.offset - (x * shape.ux + y * shape.uy);
    case 'wind':
      return -1;
  }
}

/** The stretch of tube that a hazard takes up. */
export function extentOf({ kind, s, depth, size }: Hazard): { from: number; to: number } {
  if (isZone(kind)) return { from: s, to: s + depth };
  const half = depth === 0 ? size : depth / 2;
  return { from: s - half, to: s + half };
}

export function touches(hazard: Hazard, { s, x, y }: Point, radius: number, tick: number): boolean {
  const { from, to } = extentOf(hazard);
  if (s + radius < from || s - radius > to) return false;
  const shape = shapeOf(hazard, tick);
  const distance = distanceTo(shape, x, y);
  return shape.form === 'rod'
    ? hypot(distance + shape.radius, s - hazard.s) < shape.radius + radius
    : distance < radius;
}
