import { type Body, standingBody } from './body.ts';
import type { Scroll } from './hazards.ts';
import { type Obstacle, SHAPES } from './obstacles.ts';
import { itemOf, type Ring } from './ring.ts';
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

/** Standing up now could be fatal, so a duck that ends by a timer waits. */
export function isFlyerNext({ obstacles, passed }: Motion): boolean {
  const next = itemOf(obstacles, passed);
  return next !== undefined && SHAPES[next.kind].family === 'flying';
}
