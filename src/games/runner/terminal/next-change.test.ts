import { expect, test } from 'vitest';
import { inputReader } from '../../../core/inputs.ts';
import { TIERS } from '../../../core/tiers.ts';
import { newGame } from '../rules/game.ts';
import { timetableOf } from '../rules/hazards.ts';
import { bestPlan, planInputs } from '../rules/plan.ts';
import { dealSetup, step } from '../rules/run.ts';
import { drawRunner, drawTrack, newField } from './field-view.ts';
import { changeForecast } from './next-change.ts';

const STYLE = { outfit: 'scout', scenery: true };
const field = newField();

function pictureOf(run) {
  drawTrack(field, run, STYLE);
  drawRunner(field, run, STYLE);
  return `${run.passed} ${run.result} ${Buffer.from(field.cells.buffer).latin1Slice()}`;
}

test.each(TIERS)('a run on %s never sleeps through a change, and does sleep', (tier) => {
  for (const keptInputs of [3, 1000]) {
    const setup = dealSetup(tier, `seed ${keptInputs}`);
    const inputAt = inputReader(
      planInputs(bestPlan(timetableOf(setup.obstacles, setup.tuning))).slice(0, keptInputs),
    );
    const game = { ...newGame(setup), phase: 'playing' };
    const { run } = game;
    const ticksUntilChange = changeForecast(game);
    let [shown, wakeAt, slept] = [pictureOf(run), 1, 0];
    while (!run.result) {
      const input = inputAt(run.tick + 1);
      step(run, input);
      if (input !== 0 || run.tick === wakeAt)
        [shown, wakeAt] = [pictureOf(run), run.tick + ticksUntilChange()];
      else slept++;
      expect(pictureOf(run) === shown, `tick ${run.tick}`).toBe(true);
    }
    expect(slept / run.tick).toBeGreaterThan(0.15);
  }
});
