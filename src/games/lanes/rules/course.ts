// A stretch of track from the start, with the plan that wins it.
import { type Segment, segmentsTo } from './builder.ts';
import { indexAt, nodeAt } from './graph.ts';
import type { Obstacle } from './obstacles.ts';
import { type PlannedMove, planFrom } from './plan.ts';
import { builderOf, type Setup } from './track.ts';

export interface Course {
  readonly seed: string;
  /** The narrowest of the plan's windows, in ticks. */
  readonly window: number;
  readonly obstacles: readonly Obstacle[];
  readonly plan: readonly PlannedMove[];
}

/** Each segment that begins before `length`, with its part of the plan from the middle lane. */
export function* plannedSegments(setup: Setup, length: number): Generator<[Segment, readonly PlannedMove[]]> {
  let lane = 0;
  for (const segment of segmentsTo(builderOf(setup), length)) {
    const plan = planFrom(segment.proof, nodeAt(0, lane));
    lane = plan.lane;
    yield [segment, plan.moves];
  }
}

export function courseOf(setup: Setup, length: number): Course {
  const obstacles: Obstacle[] = [];
  const plan: PlannedMove[] = [];
  let window = Number.POSITIVE_INFINITY;
  for (const [{ proof, obstacles: laid }, moves] of plannedSegments(setup, length)) {
    const lastTick = proof.graph.firstTick + indexAt(proof.graph.distances, length);
    obstacles.push(...laid.filter(({ z }) => z <= length + 1));
    plan.push(...moves.filter(({ from }) => from <= lastTick));
    window = Math.min(window, proof.window);
  }
  return { seed: setup.seed, window, obstacles, plan };
}
