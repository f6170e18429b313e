import { expect, test } from 'vitest';
import { nextFloat, pickWeighted, seededRandom } from './random.ts';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('near seeds, and one seed in two streams, give unrelated first draws', () => {
  const firsts = Array.from({ length: 2000 }, (_, seed) => nextFloat(seededRandom('a', String(seed))));
  expect(mean(firsts.slice(1).map((value, index) => Math.abs(value - firsts[index])))).toBeCloseTo(1 / 3, 1);
  expect(nextFloat(seededRandom('b', '0'))).not.toBe(firsts[0]);
});

test('a stored generator carries on where it was', () => {
  const random = seededRandom('a', 'seed');
  nextFloat(random);
  const stored = JSON.parse(JSON.stringify(random));
  expect([nextFloat(stored), nextFloat(stored)]).toEqual([nextFloat(random), nextFloat(random)]);
});

test('nothing is picked from no weight', () => {
  expect(pickWeighted(seededRandom('a', '1'), [{ weight: 0 }])).toBeUndefined();
});
