import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { at } from '../../core/lists.ts';
import { newProfile } from '../../progress/profile.ts';
import { formatProfile, parseProfile } from '../../progress/profile-file.ts';
import { LEVELS } from './levels/registry.ts';
import { isOpen, levelRecord, medalCount, withClear } from './progress.ts';

const mouth = at(LEVELS, 0);
const clear = (seconds: number, score: number, samples = 0) =>
  ({ result: 'cleared', ticks: 60 * seconds, score, samples, kills: 0, gates: 0, deaths: 0 }) as const;

test('a clear at any tier opens the next level, and no other', () => {
  const openIn = (profile = newProfile('1')) => LEVELS.filter((level) => isOpen(profile, level)).length;
  expect(openIn()).toBe(1);
  expect(openIn(withClear(newProfile('1'), mouth, 'master', clear(500, 0), 100))).toBe(2);
});

test('bests and medals add up over flights, keep their speeds, and survive an export', () => {
  let profile = withClear(newProfile('1'), mouth, 'novice', clear(10, 5), 50);
  profile = withClear(profile, mouth, 'novice', clear(500, 7, 3), 100);
  expect(levelRecord(profile, mouth, 'novice')).toEqual({
    seconds: { value: 10, pace: 50 },
    score: { value: 7, pace: 100 },
    medals: ['time', 'samples'],
  });
  expect([medalCount(profile, 'novice'), medalCount(profile, 'master').won]).toEqual([
    { won: 2, all: 15 },
    0,
  ]);
  expect(parseProfile(formatProfile(profile))).toEqual({ ok: true, value: profile });
  profile = withClear(profile, mouth, 'novice', clear(10, 7), 85);
  expect(levelRecord(profile, mouth, 'novice')).toMatchObject({
    seconds: { pace: 85 },
    score: { pace: 100 },
  });
});

test('a stored profile of format 1 keeps its levels', () => {
  const parsed = parseProfile(readFileSync('test/fixtures/format-1/profile-levels.json', 'utf8'));
  expect(parsed.ok && levelRecord(parsed.value, mouth, 'novice')).toEqual({
    score: { value: 5000, pace: 70 },
    seconds: { value: 110, pace: 70 },
    medals: ['time', 'score'],
  });
});
