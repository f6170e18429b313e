import { describe, expect, it } from 'vitest';
import { TIERS } from '../../../../core/tiers.ts';
import { JUMP } from '../../rules/body.ts';
import { timetableOf } from '../../rules/hazards.ts';
import { bestPlan, planInputs } from '../../rules/plan.ts';
import { newPlayback } from '../../rules/playback.ts';
import { poseOf } from '../../rules/pose.ts';
import { start, step } from '../../rules/run.ts';
import { tierSetup } from '../../rules/tier-run.ts';
import { newPlacement, place, playEnding } from './placement.ts';
import { CELL_WIDTH, fitView, rowY } from './surface.ts';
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
    expect((left + width / scale) / CELL_WIDTH).toBeGreaterThanOrEqual(7 + 32);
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
