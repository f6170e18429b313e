import { describe, expect, it } from 'vitest';
import { ticksByColumn } from '../../../../../test/support/bot.js';
import { TIERS } from '../../../../core/tiers.ts';
import { JUMP } from '../../rules/body.ts';
import { listTrack } from '../../rules/endless/listing.ts';
import { TICK_MS } from '../../rules/field.ts';
import { timetableOf } from '../../rules/hazards.ts';
import { bestPlan, planInputs } from '../../rules/plan.ts';
import { newPlayback } from '../../rules/playback.ts';
import { poseOf } from '../../rules/pose.ts';
import { dealSetup, start, step } from '../../rules/run.ts';
import { tierSetup } from '../../rules/tier-run.ts';
import { newPlacement, place, playEnding } from './placement.ts';
import { CELL_WIDTH, fitView, RUNNER_HEIGHT, rowY } from './surface.ts';
import { gateX } from './track.ts';

function placed(run, blend) {
  const placement = newPlacement();
  place(placement, run, poseOf(run), blend);
  return placement;
}

describe.each([
  [1280, 720],
  [844, 390],
  [390, 520],
  [320, 400],
  [2560, 700],
])('a view of %i×%i', (cssWidth, cssHeight) => {
  it.each([1, 1.25, 2, 3])('is sharp, full and shows enough at pixel ratio %f', (ratio) => {
    const [width, height] = [Math.round(cssWidth * ratio), Math.round(cssHeight * ratio)];
    const { scale, left, right, top, bottom } = fitView(width, height);
    expect(Number.isInteger(scale)).toBe(true);
    expect((right - left) * scale).toBeGreaterThanOrEqual(width);
    expect((bottom - top) * scale).toBeGreaterThanOrEqual(height);
    expect(left / CELL_WIDTH).toBeLessThanOrEqual(3);
    expect((left + width / scale) / CELL_WIDTH).toBeGreaterThanOrEqual(7 + (height > width ? 20 : 32));
    expect(top).toBeLessThanOrEqual(rowY(5));
    expect(bottom).toBeGreaterThanOrEqual(rowY(18));
  });
});

describe.each(TIERS)('a runner at %s', (tier) => {
  const setup = tierSetup(tier, '7');

  it('is drawn, a whole tick on, exactly where the rules then put it', () => {
    const run = start(setup);
    step(run, JUMP);
    while (!run.result) {
      const foreseen = placed(run, 1);
      step(run, 0);
      expect(foreseen.camera).toBeCloseTo(run.distance, 9);
      expect(foreseen.y).toBeCloseTo(run.body.y, 9);
    }
    expect(placed(run, 0.9).camera).toBe(run.distance);
  });

  it('ends up in the gate after a win', () => {
    const plan = bestPlan(timetableOf(setup.obstacles, setup.tuning));
    const { run, playTo } = newPlayback(setup, planInputs(plan));
    playTo(Number.POSITIVE_INFINITY);
    const placement = placed(run, 0);
    playEnding(placement, run, 2);
    expect(placement).toMatchObject({ act: 'victory', x: gateX(run) - 1 });
  });
});

describe.each([1, 2, 2.625, 3])('upright on a 390×844 phone at pixel ratio %f', (ratio) => {
  const { scale, left } = fitView(Math.round(390 * ratio), Math.round(557 * ratio));

  it('the runner is at least 40 px tall', () => {
    expect(((RUNNER_HEIGHT - 1) * scale) / ratio).toBeGreaterThanOrEqual(40);
  });

  it.each([...TIERS, 'endless'])(
    'on %s, each trap shows 250 ms before the window for its jump opens',
    (mode) => {
      const lastColumn = (left + (390 * ratio) / scale) / CELL_WIDTH - 1;
      for (const seed of ['1', '2', '3', '4', '5']) {
        const setup = dealSetup(mode, seed);
        const { obstacles } = mode === 'endless' ? listTrack(seed, 8000) : setup;
        const timetable = timetableOf(obstacles, setup.tuning);
        const plan = bestPlan(timetable);
        const ticksAt = ticksByColumn({ setup, inputs: planInputs(plan) });
        for (const { first } of plan.jumps) {
          const trap =
            obstacles[
              timetable.hazards.findIndex(({ contact, duckable }) => !duckable && contact.last >= first)
            ];
          const shownAt = ticksAt[Math.ceil(trap.x - lastColumn)];
          // A window may be open long before its trap, and is then as good once that shows.
          const { last } = plan.jumps.find((window) => window.first === first);
          expect((Math.max(first, last - plan.window + 1) - shownAt) * TICK_MS).toBeGreaterThanOrEqual(250);
        }
      }
    },
  );
});
