// The runner between two ticks, for drawing.
import { lerp } from '../../../core/numbers.ts';
import { type Body, INPUTS, isLevelWith, type Move, moveBody, steer } from './body.ts';
import { LANE_WIDTH, SHAPES, topOf } from './obstacles.ts';
import { flyingHeight } from './powers.ts';
import type { Run } from './state.ts';
import { speedAt } from './tuning.ts';

export interface Pose {
  readonly distance: number;
  readonly x: number;
  readonly y: number;
  /** The height of what is under the runner; undefined over a pit. */
  readonly floor: number | undefined;
  /** As the next tick will leave it. */
  readonly body: Body;
}

function floorUnder(run: Run, x: number, distance: number): number | undefined {
  const lane = Math.round(x / LANE_WIDTH);
  const under = run.around.obstacles.find(
    (one) =>
      one.lane === lane && one.kind !== 'rolling' && one.z <= distance && distance <= one.z + one.length,
  );
  if (under?.kind === 'pit') return undefined;
  return under && SHAPES[under.kind].isSolid ? topOf(under, distance - under.z) : 0;
}

/** Looks ahead to the next tick rather than back to the last, so the picture never lags a press. */
export function poseOf(run: Run, blend: number, pressed?: Move): Pose {
  const { body, distance: from, power } = run;
  const { tuning } = run.setup;
  const next = { ...body };
  const input = INPUTS[pressed ?? 'none'];
  const to = run.result ? from : from + speedAt(tuning, from);
  if (power?.power === 'jetpack' && !run.result) {
    steer(next, input, tuning);
    next.y = flyingHeight(power, to);
  } else if (!run.result) {
    moveBody(
      next,
      input,
      to,
      run.around.obstacles.filter((one) => isLevelWith(one, from, to)),
      tuning,
    );
  }
  const [distance, x] = [lerp(from, to, blend), lerp(body.x, next.x, blend)];
  const y = lerp(body.y, next.y, blend);
  const floor = floorUnder(run, x, distance);
  return { distance, x, y, floor: floor && Math.min(floor, y), body: next };
}
