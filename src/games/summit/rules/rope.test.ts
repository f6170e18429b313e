import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from './options.ts';
import { forecast, placesGained, USUAL_CLASS } from './simulation.ts';

const seeds = (length) => Array.from({ length }, (_, seed) => `rope/${seed}`);
const ROPED = { ...USUAL_CLASS, options: { ...DEFAULT_OPTIONS, roped: true } };

test('the rope keeps the weakest in the race, and the strongest ahead', () => {
  const { caughtUp, weakestThirdTile, strongestThirdPlace } = forecast(ROPED, seeds(100));
  expect(caughtUp).toBeGreaterThanOrEqual(0.25);
  expect(weakestThirdTile).toBeGreaterThanOrEqual(75);
  expect(strongestThirdPlace).toBeLessThanOrEqual(8);
}, 60_000);

// A place is mostly luck, so a small loss shows only over many games.
test.each([
  ['sandbag', 800],
  ['guess', 100],
])(
  'a pupil who tries to %s loses places',
  (tactic, games) => {
    expect(placesGained(ROPED, tactic, seeds(games))).toBeLessThan(0);
  },
  60_000,
);
