// Power-ups. Each lasts to the end of its segment, where the floor is clear and no planned move is under way,
// and none changes the speed or how lanes are changed. So picking one up never spoils a plan.
import { smooth } from '../../../core/numbers.ts';

export const POWERS = ['magnet', 'shield', 'jetpack'] as const;
export type Power = (typeof POWERS)[number];

export interface Pickup {
  readonly power: Power;
  readonly lane: number;
  readonly z: number;
  /** The distance at which it ends. */
  readonly until: number;
}

export const PICKUP_HEIGHT = 0.9;
export const FLYING_HEIGHT = 3.4;
const TAKE_OFF_LENGTH = 7;
export const LANDING_LENGTH = 4;

export const flyingHeight = ({ z, until }: Pickup, distance: number): number =>
  FLYING_HEIGHT * smooth((distance - z) / TAKE_OFF_LENGTH) * smooth((until - distance) / LANDING_LENGTH);
