// Where the tube lies in space, which only drawing needs. It sets out along -z, with y up.
import { at } from '../../../core/lists.ts';
import { clamp } from '../../../core/numbers.ts';
import { hypot } from '../../../core/trig.ts';
import type { World } from './world.ts';

type Vector = readonly [x: number, y: number, z: number];

/** The point (`s`, `x`, `y`) of the tube is at `origin + x * right + y * up`. */
export interface Frame {
  readonly origin: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly forward: Vector;
}

const plus = (a: Vector, b: Vector, times: number): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

const ZERO: Vector = [0, 0, 0];
const unit = (a: Vector): Vector => plus(ZERO, a, 1 / hypot(...a));
const between = (a: Vector, b: Vector, share: number): Vector => plus(a, plus(b, a, -1), share);

const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Frames are carried along without twist, one for each unit of length. */
export function centreLine(world: World): (s: number) => Frame {
  let frame: Frame = { origin: ZERO, right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1] };
  const frames = [frame];
  for (let s = 0; s < world.length; s++) {
    const { x, y } = world.curvature(s + 0.5);
    const forward = unit(plus(plus(frame.forward, frame.right, x), frame.up, y));
    const right = unit(cross(forward, frame.up));
    const origin = plus(frame.origin, between(frame.forward, forward, 0.5), 1);
    frame = { origin, right, up: cross(right, forward), forward };
    frames.push(frame);
  }
  return (s) => {
    const index = clamp(Math.floor(s), 0, frames.length - 2);
    const [from, to] = [at(frames, index), at(frames, index + 1)];
    const share = clamp(s - index, 0, 1);
    return {
      origin: between(from.origin, to.origin, s - index),
      right: between(from.right, to.right, share),
      up: between(from.up, to.up, share),
      forward: between(from.forward, to.forward, share),
    };
  };
}
