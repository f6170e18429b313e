import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plannedMoves, playGame } from '../../../../test/support/lanes.js';
import { findMismatch } from '../../../core/replay.ts';
import { formatReplay, parseReplay, REPLAY_FILE } from '../../../core/replay-file.ts';
import { isStandard, LONGEST_RECORDED, replayOf } from './recording.ts';
import { parseRushReplay } from './replay-schema.ts';
import { LANES_RULES, outcome } from './run.ts';
import { dealSetup } from './track.ts';

const reread = (replay) => parseRushReplay(parseReplay(formatReplay(replay)).value);

function gameOf(mode, length, ticks) {
  const setup = dealSetup(mode, 'recorded');
  return playGame(setup, plannedMoves(setup, length), ticks);
}

test.each([
  ['win', 'master', 1800],
  ['loss', 'daily', 5000],
  ['forfeit', 'endless', 500, 900],
])('a %s on %s is stored, read and verified', (result, mode, length, ticks) => {
  const game = gameOf(mode, length, ticks);
  const replay = reread(replayOf(game)).value;
  expect(replay.outcome).toEqual({ ...outcome(game.run), result });
  expect(findMismatch(LANES_RULES, replay)).toBeUndefined();
  expect(isStandard(replay)).toBe(true);
});

test('a replay of rules version 1 still verifies', () => {
  const stored = parseReplay(readFileSync('test/fixtures/format-1/replay-lanes.json', 'utf8'));
  const replay = parseRushReplay(stored.value).value;
  expect([findMismatch(LANES_RULES, replay), replay.outcome.result]).toEqual([undefined, 'win']);
});

test('an easier track or tuning verifies, but is not standard', () => {
  const { setup } = replayOf(gameOf('novice', 500));
  const emptied = { ...setup, track: { ...setup.track, obstacles: [] } };
  const slowed = { ...emptied, track: setup.track, tuning: { ...setup.tuning, coinPoints: 50 } };
  for (const own of [emptied, slowed]) {
    const replay = reread(replayOf(playGame(own))).value;
    expect([findMismatch(LANES_RULES, replay), isStandard(replay)]).toEqual([undefined, false]);
  }
});

test('a track that is out of order or crowded is refused', () => {
  const replay = replayOf(gameOf('novice', 500));
  const { obstacles } = replay.setup.track;
  for (const damaged of [obstacles.toReversed(), Array(50).fill(obstacles[0])]) {
    const track = { ...replay.setup.track, obstacles: damaged };
    expect(reread({ ...replay, setup: { ...replay.setup, track } }).reason).toMatch(/setup.track.obstacles/);
  }
});

test('the longest run that is recorded fits a replay file', () => {
  const replay = replayOf(gameOf('endless', 8000));
  const bytesPerMetre = formatReplay(replay).length / replay.outcome.distance;
  expect(bytesPerMetre * LONGEST_RECORDED).toBeLessThan(0.8 * REPLAY_FILE.maxBytes);
});
