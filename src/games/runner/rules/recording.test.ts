import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { courseOf, plannedGame, playGame } from '../../../../test/support/runs.js';
import { findMismatch } from '../../../core/replay.ts';
import { formatReplay, parseReplay } from '../../../core/replay-file.ts';
import { DUCK } from './body.ts';
import { isStandard, replayOf } from './recording.ts';
import { parseRunReplay } from './replay-schema.ts';
import { RUNNER_RULES } from './run.ts';

/** "ok", or why not. */
function verdict(text) {
  const stored = parseReplay(text);
  const replay = stored.ok ? parseRunReplay(stored.value) : stored;
  return replay.ok ? (findMismatch(RUNNER_RULES, replay.value) ?? 'ok') : replay.reason;
}

function edited(text, edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

function leafPaths(data, path = []) {
  if (typeof data !== 'object') return [path];
  return Object.entries(data).flatMap(([key, value]) => leafPaths(value, [...path, key]));
}

describe.each(['apprentice', 'endless'])('a replay of %s', (mode) => {
  const replay = replayOf(plannedGame(mode, '7', 500));
  const text = formatReplay(replay);

  test('verifies, whatever the order of its keys, and is standard', () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect([verdict(text), verdict(JSON.stringify(JSON.parse(text), reversed, 2))]).toEqual(['ok', 'ok']);
    expect(isStandard(replay)).toBe(true);
  });

  test('fails when any one value is changed', () => {
    for (const path of leafPaths(JSON.parse(text))) {
      const altered = edited(text, (data) => {
        const owner = path.slice(0, -1).reduce((inner, key) => inner[key], data);
        owner[path.at(-1)] += 1;
      });
      expect(verdict(altered), path.join('.')).not.toBe('ok');
    }
  });

  test('is refused, never thrown on, when cut off or filled with other JSON', () => {
    const paths = leafPaths(JSON.parse(text)).flatMap((path) => [path, path.slice(0, 2)]);
    fc.assert(
      fc.property(
        fc.nat(text.length - 2),
        fc.constantFrom(...paths),
        fc.jsonValue(),
        (length, path, junk) => {
          expect(verdict(text.slice(0, length))).toMatch(/cut off|empty/);
          const filled = edited(text, (data) => {
            path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = junk;
          });
          expect(verdict(filled) === 'ok').toBe(filled === text.trim());
        },
      ),
      { numRuns: 200 },
    );
  });
});

test('a mismatch names the ticks where the run first parts from its record', () => {
  const text = formatReplay(replayOf(playGame(courseOf('master', [50, 'flyingBat']), [[100, DUCK]])));
  expect(verdict(edited(text, (data) => data.inputs.splice(0, 1, [101, DUCK])))).toBe(
    'it first differs from its record between ticks 65 and 128',
  );
});

test('a replay carries its own course and tuning, and is known not to be standard', () => {
  const setup = courseOf('master', [30, 'flyingBat']);
  const replay = replayOf(playGame({ ...setup, tuning: { ...setup.tuning, baseSpeed: 0.05 } }, [[1, DUCK]]));
  expect([verdict(formatReplay(replay)), replay.outcome.result, isStandard(replay)]).toEqual([
    'ok',
    'win',
    false,
  ]);
});
