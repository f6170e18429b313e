// Runs of the real rules, for tests to start from.
import { DUCK, JUMP, STAND } from '../../src/games/runner/rules/body.ts';
import { listTrack } from '../../src/games/runner/rules/endless/listing.ts';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import { isTicking, newGame, press, tick } from '../../src/games/runner/rules/game.ts';
import { timetableOf } from '../../src/games/runner/rules/hazards.ts';
import { bestPlan, planInputs } from '../../src/games/runner/rules/plan.ts';
import { dealSetup } from '../../src/games/runner/rules/run.ts';
import { TIER_PLANS } from '../../src/games/runner/rules/tuning.ts';

/** A tier's rules on a course of `[x, kind]` pairs. */
export const courseOf = (mode, ...pairs) => ({
  mode,
  seed: 'test',
  tuning: TIER_PLANS[mode].tuning,
  obstacles: pairs.map(([x, kind]) => ({ x, kind })),
});

/** The plan for a whole tier, or for the first `length` columns of an endless track. */
export function planFor(setup, length = 300) {
  const obstacles = setup.obstacles ?? (setup.track ?? listTrack(setup.seed, length)).obstacles;
  return bestPlan(timetableOf(obstacles, setup.tuning));
}

/** Presses keys for `inputs`, tick by tick, until the overlay. */
export function playGame(setup, inputs) {
  const game = newGame(setup);
  const byTick = new Map(inputs);
  press(game, 'jump');
  while (isTicking(game)) {
    const input = byTick.get(game.run.tick + game.frozenTicks + 1) ?? 0;
    if (input & STAND) press(game, 'duckEnd');
    if (input & JUMP) press(game, 'jump');
    if (input & DUCK) press(game, 'duckStart');
    tick(game, TICK_MS);
  }
  return game;
}

/** A won tier, or an endless run that ends soon after `length` columns. */
export function plannedGame(mode, seed, length) {
  const setup = dealSetup(mode, seed);
  return playGame(setup, planInputs(planFor(setup, length)));
}
