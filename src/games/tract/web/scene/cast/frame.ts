// What every part of the cast needs to draw one frame.

import type { Vector3 } from 'three';
import { at } from '../../../../../core/lists.ts';
import { smooth } from '../../../../../core/numbers.ts';
import { type Body, type Point, SIGHT, type State } from '../../../rules/state.ts';
import type { Extras } from '../cast.ts';
import type { TubePen } from './tube-pen.ts';

export interface Frame extends Extras {
  readonly pen: TubePen;
  state: State;
  /** The tick that the picture shows. It stands still, as the world does, while the ship is a wreck. */
  tick: number;
  /** The same in seconds. */
  time: number;
  /** How many seconds behind the state the picture is. */
  behind: number;
  /** Where the ship is drawn. */
  readonly ship: Point;
  /** Where the camera is in space. */
  readonly eye: Vector3;
  /** How far ahead of the ship anything can be seen. */
  sight: number;
  isStill: boolean;
}

export const penAt = ({ pen, behind }: Frame, { s, x, y, vs, vx, vy }: Body, further = 0): TubePen =>
  pen.at(s - vs * behind + further, x - vx * behind, y - vy * behind);

/** Past the ship, a thing is gone within this distance, before it can block the camera's view. */
const FADE_OUT_DISTANCE = 3;
const FADE_IN_DISTANCE = 25;

/** 1 until `s` is behind the ship, and 0 soon after. */
export const fadeBehind = ({ ship }: Frame, s: number): number =>
  smooth(1 + (s - ship.s) / FADE_OUT_DISTANCE);

/** As `fadeBehind`, and it also grows from 0 as a thing comes into sight. */
export const visibility = (frame: Frame, s: number): number =>
  fadeBehind(frame, s) * smooth((Math.min(SIGHT, frame.sight) + frame.ship.s - s) / FADE_IN_DISTANCE);

/** Fills `nearest` with the `most` items that come first down the tube, in that order. */
export function nearestOf<Item extends Point>(items: readonly Item[], most: number, nearest: Item[]): Item[] {
  let count = 0;
  for (const item of items) {
    if (count === most && item.s >= at(nearest, most - 1).s) continue;
    let place = count < most ? count++ : most - 1;
    for (; place > 0 && at(nearest, place - 1).s > item.s; place--) nearest[place] = at(nearest, place - 1);
    nearest[place] = item;
  }
  nearest.length = count;
  return nearest;
}

/** The factor by which a distant marker or burst is enlarged, to stay legible. */
export const distanceScale = ({ ship }: Frame, s: number): number => 1 + Math.max(0, s - ship.s) / 60;

/** 1 at the moment of a hit, fading to 0. */
export const hurtFlash = ({ tick }: Frame, hurtAt: number): number => smooth(1 - (tick - hurtAt) / 14);
