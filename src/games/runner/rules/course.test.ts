import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planFor } from '../../../../test/support/runs.js';
import { generateCourse } from './course.ts';
import { dealSetup } from './run.ts';
import { sweepTier, wins } from './sweep.ts';

const SEEDS = Array.from({ length: 200 }, (_, seed) => String(seed));
const SPIKES = { groundSmall: 1, groundMedium: 1, groundLarge: 1 };
const FLYERS = { flyingBat: 1, flyingBlade: 1 };
const PILLARS = { tallSmall: 1, tallLarge: 1 };

describe.each([
  ['novice', 18, 18, SPIKES],
  ['apprentice', 15, 15, { ...SPIKES, ...FLYERS }],
  ['journeyman', 11, 12, { ...SPIKES, ...FLYERS, ...PILLARS }],
  ['master', 7, 10, { ...SPIKES, ...FLYERS, ...PILLARS, groundMedium: 2, flyingBat: 2, tallSmall: 2 }],
])('%s', (tier, floor, leastGap, weights) => {
  const sweep = sweepTier(tier, SEEDS);

  test('every course is won at the early and the late edge of windows as wide as the floor', () => {
    expect([sweep.proved, sweep.window.min]).toEqual([SEEDS.length, floor]);
  });

  test('any seed deals a course that starts at 50, keeps its gaps, and is won at mixed edges', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.infiniteStream(fc.boolean()), (seed, lates) => {
        const { obstacles, window } = generateCourse(tier, seed);
        expect(obstacles[0].x).toBe(50);
        obstacles.slice(1).forEach(({ x }, before) => {
          const gap = x - obstacles[before].x;
          const isCombo = tier === 'master' && before + 1 >= 20 && gap >= 6 && gap <= 9;
          expect(isCombo || (gap >= leastGap && gap <= leastGap + 5), `gap of ${gap}`).toBe(true);
        });
        const setup = dealSetup(tier, seed);
        const plan = planFor(setup);
        expect([plan.window, setup.obstacles]).toEqual([window, obstacles]);
        expect(wins(setup, plan, (span) => (lates.next().value ? span.last : span.first))).toBe(true);
      }),
      { numRuns: 50 },
    );
  });

  test("it deals its own kinds, each within 5 points of its weight but for Novice's", () => {
    expect(Object.keys(sweep.kindShares).sort()).toEqual(Object.keys(weights).sort());
    const total = Object.values(weights).reduce((sum, weight) => sum + weight);
    for (const [kind, weight] of Object.entries(weights)) {
      if (tier === 'novice') expect(sweep.kindShares[kind]).toBeGreaterThan(0.1);
      else expect(Math.abs(sweep.kindShares[kind] - weight / total)).toBeLessThan(0.05);
    }
  });

  test('combos fill at least 15% of the gaps after the 20th obstacle on Master, and only there', () => {
    expect(sweep.comboShare).toSatisfy((share) => (tier === 'master' ? share >= 0.15 : share === null));
  });

  test('it is as hard for the model as it was designed to be', () => {
    const designed = {
      novice: [1, 0.98],
      apprentice: [1, 0.96],
      journeyman: [1, 0.89],
      master: [0.71, 0.23],
    };
    expect(Object.values(sweep.modelWinRates)).toEqual(designed[tier].map((rate) => expect.closeTo(rate, 1)));
  });
});
