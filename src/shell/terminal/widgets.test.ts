import { expect, test } from 'vitest';
import { wrapLines } from './widgets.ts';

const wrapped = (text, width) => wrapLines([{ text }], width).map((line) => line.text);

test('a reward breaks between its parts, and prose between words', () => {
  const reward = 'Win: +2 Prestige Ranks, +1 Fish Rank, +150% level XP';
  expect(wrapped(reward, 46)).toEqual(['Win: +2 Prestige Ranks, +1 Fish Rank,', '+150% level XP']);
  expect(wrapped(reward, 25)).toEqual(['Win: +2 Prestige Ranks,', '+1 Fish Rank,', '+150% level XP']);
  expect(wrapped('Run, dodge, and leap', 15)).toEqual(['Run, dodge, and', 'leap']);
});
