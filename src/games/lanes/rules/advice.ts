// What to do from here, for a first run's hints and for lessons.
import { isSteady } from './body.ts';
import { distancesFrom, graphOf, nodeAt } from './graph.ts';
import { type PlannedMove, planFrom } from './plan.ts';
import { isSafe, prove } from './prover.ts';
import { hasPower, type Run } from './state.ts';

/** Four seconds. Near its end the plan may fall short, so it is good for about half of that. */
const HORIZON_TICKS = 250;
/** Left clear at the horizon, to land. */
const LANDING_TICKS = 50;
const LEAD_TICKS = 12;

/** The next moves, each with `window` ticks. Undefined unless the runner is steady and has such a plan. */
export function adviceFor(run: Run, window: number): readonly PlannedMove[] | undefined {
  const { body, setup, tick } = run;
  if (!isSteady(body) || hasPower(run, 'jetpack') || run.result) return undefined;
  const distances = distancesFrom(setup.tuning, run.distance, HORIZON_TICKS);
  const horizon = distances.at(-LANDING_TICKS) ?? 0;
  const obstacles = run.around.obstacles.filter(({ z }) => z < horizon);
  const proof = prove(
    graphOf({ tuning: setup.tuning, firstTick: tick, distances, obstacles }, [body]),
    window,
  );
  const here = nodeAt(0, body.lane);
  return isSafe(proof, here) ? planFrom(proof, here, LEAD_TICKS).moves : undefined;
}
