import { type Body, standingBody } from './body.ts';
import type { Scroll } from './hazards.ts';
import type { Obstacle } from './obstacles.ts';
import type { Ring } from './ring.ts';
import type { Tuning } from './tuning.ts';

export type Result = 'win' | 'loss' | 'forfeit';

/** What a tier and Endless have in common: a body on a scrolling track. */
export interface Motion extends Scroll {
  readonly tuning: Tuning;
  readonly body: Body;
  /** Number `passed` is the one that the runner meets next. */
  readonly obstacles: Ring<Obstacle>;
  result: Result | null;
}

export function startMotion(tuning: Tuning, obstacles: Ring<Obstacle>): Motion {
  return { tick: 0, distance: 0, passed: 0, tuning, body: standingBody(), obstacles, result: null };
}
