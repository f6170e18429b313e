import { expect, test } from 'vitest';
import { TIERS } from '../../../core/tiers.ts';
import { CLASSIC } from './locked.ts';
import { botTable, simulate } from './survey.ts';
import { findFault } from './verify.ts';

const seeds = Array.from({ length: 16 }, (_, seed) => String(seed));

test.each([1, 2, 3])('tier %i beats the one below in most matches', (rank) => {
  const { wins, unfinished } = simulate([TIERS[rank], TIERS[rank - 1]], seeds);
  expect(wins[0]).toBeGreaterThan(2 * wins[1]);
  expect(unfinished).toBe(0);
});

test.each(TIERS)('a match of %s bots is legal, and the same every time', (tier) => {
  const { record } = botTable([tier, tier], '3', CLASSIC);
  expect(findFault(record)).toBeUndefined();
  expect(botTable([tier, tier], '3', CLASSIC).record).toEqual(record);
});

test('a Novice leaves a newcomer minutes', () => {
  expect(simulate(['novice', 'novice'], seeds).seconds.median).toBeGreaterThan(300);
});
