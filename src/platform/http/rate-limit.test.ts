import { expect, test } from 'vitest';
import { createRateLimit } from './rate-limit.ts';

test('each key has its whole count at once, then earns it back evenly', () => {
  let time = 0;
  const allowanceOf = createRateLimit({ count: 4, perMs: 1000 }, () => time);
  const taken = (key) => Array.from({ length: 10 }, () => allowanceOf(key).take()).filter(Boolean).length;
  expect([taken('one'), taken('other')]).toEqual([4, 4]);
  expect(allowanceOf('one').waitMs()).toBe(250);
  time = 249;
  expect(taken('one')).toBe(0);
  time = 500;
  expect(taken('one')).toBe(2);
  // Past the first sweep, which must not forgive a debt.
  time = 1001;
  expect(taken('one')).toBe(2);
  time = 60_000;
  expect(taken('one')).toBe(4);
});
