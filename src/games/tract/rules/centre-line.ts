// Where the tube lies in space, which only drawing needs. It sets out along -z, with y up.

import { at } from '../../../core/lists.ts';
import { clamp } from '../../../core/numbers.ts';
import { cross, ORIGIN, plus, unit, type Vec } from '../../../core/vector.ts';
import type { World } from './world.ts';

/** The point (`s`, `x`, `y`) of the tube is at `origin + x * right + y * up`. */
export interface Frame {
  readonly origin: Vec;
  readonly right: Vec;
  readonly up: Vec;
  readonly forward: Vec;
}

const between = (a: Vec, b: Vec, share: number): Vec => plus(a, plus(b, a, -1), share);

/** Frames are carried along without twist, one for each unit of length. */
export function centreLine(world: World): (s: number) => Frame {
  let frame: Frame = { origin: ORIGIN, right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1] };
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
