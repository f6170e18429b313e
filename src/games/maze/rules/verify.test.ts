import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealMaze, hashOfSeed } from './deal.ts';
import { formatMatch, parseMatch } from './record-file.ts';
import { revealOf } from './reveal.ts';
import { findFault } from './verify.ts';

const stored = readFileSync('test/fixtures/format-1/match.json', 'utf8');
const saved = () => parseMatch(stored).value;

test('a match that was saved in format 1 verifies, and is written the same again', () => {
  expect(findFault(saved())).toBeUndefined();
  expect(formatMatch(saved())).toBe(stored);
});

test('the reveal is turned for player two, so that each sets out from the same cell', () => {
  const record = saved();
  const [{ start, exit }, rival] = record.maze.players;
  const { own, rival: other } = revealOf(record, record.result.winner);
  expect([own.points[0], own.points.at(-1), other.points[0]]).toEqual([start, exit, rival.start]);
  expect(record.result.winner).toBe(1);
});

function dropLast(player) {
  player.route = player.route.slice(0, -1);
  player.times.pop();
}

test.each([
  ['hash that was committed', (record) => (record.maze = dealMaze('other'))],
  [
    'not the one that its seed deals',
    (record) => (record.maze = { ...dealMaze('other'), seed: record.maze.seed }),
  ],
  ['not a fair one', (record) => (record.maze.cells[40] ^= 2)],
  [
    'through a wall',
    (record) => Object.assign(record, { maze: dealMaze('other'), hash: hashOfSeed('other') }),
  ],
  ['cooldown or draw window', (record) => (record.timing.cooldownMs = 100)],
  [
    'move 6 of player 2 comes before the cooldown',
    ({ players }) => (players[1].times[5] = players[1].times[4] + 149),
  ],
  ['out of order', ({ players }) => players[0].times.reverse()],
  ['after the end', ({ players, result }) => players[0].times.splice(-1, 1, result.atMs + 201)],
  ['its result', ({ result }) => (result.winner = 0)],
  ['its result', ({ result }) => (result.atMs -= 1)],
  ['its result', ({ result }) => (result.reason = 'resigned')],
  ['its result', ({ players }) => dropLast(players[1])],
])('a doctored match is refused: %s', (fault, doctor) => {
  const record = saved();
  doctor(record);
  expect(findFault(record).text).toContain(fault);
});
