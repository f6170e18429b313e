import { expect, test } from 'vitest';
import { dueTimeOf } from './due-time.ts';

const NOW = Date.UTC(2027, 0, 10);
const due = (local, zone = 'Europe/Berlin') => dueTimeOf({ local, zone }, NOW);

test("a due time is in the teacher's zone, in winter and in summer", () => {
  expect(due('2027-01-20T08:00')).toBe(Date.UTC(2027, 0, 20, 7));
  expect(due('2027-06-20T08:00')).toBe(Date.UTC(2027, 5, 20, 6));
  expect(due('2027-01-20T08:00', 'Asia/Kolkata')).toBe(Date.UTC(2027, 0, 20, 2, 30));
});

test.each([
  ['2027-01-10T00:59', 'past'],
  ['2027-03-28T02:30', 'skipped'],
  ['2027-10-31T02:30', 'twice'],
  ['2037-01-20T08:00', 'far'],
  ['Friday', 'unreadable'],
])('%s is refused as %s', (local, why) => {
  expect(() => due(local)).toThrow(
    expect.objectContaining({ coded: expect.objectContaining({ code: `lesson.due.${why}` }) }),
  );
});
