import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { routeBetween } from '../../../../test/support/maze-routes.js';
import { secretSeed } from '../secret-seed.ts';
import { dealMaze, hashOfSeed } from './deal.ts';
import { mirrored } from './maze.ts';
import { sweep } from './survey.ts';
import { validate } from './validator.ts';

test('seeds 0 to 1,023 all pass, with the ranges that the manual gives', () => {
  expect(sweep(Array.from({ length: 1024 }, (_, seed) => String(seed)))).toMatchInlineSnapshot(`
    {
      "ranges": {
        "attempts": {
          "max": 2,
          "min": 1,
        },
        "cycles": {
          "max": 19,
          "min": 19,
        },
        "deadEnds": {
          "max": 128,
          "min": 68,
        },
        "keyToExit": {
          "max": 243,
          "min": 84,
        },
        "startToExit": {
          "max": 355,
          "min": 26,
        },
        "startToKey": {
          "max": 366,
          "min": 93,
        },
      },
      "seeds": 1024,
      "valid": 1024,
    }
  `);
});

test('a third solver agrees with the validator, for both players', () => {
  for (let seed = 0; seed < 40; seed++) {
    const maze = dealMaze(String(seed));
    for (const { start, key, exit } of maze.players) {
      const startToKey = routeBetween(maze, start, key).length;
      const keyToExit = routeBetween(maze, key, exit).length;
      expect(validate(maze).measures).toMatchObject({ startToKey, keyToExit });
      expect(startToKey).toBeGreaterThanOrEqual(Math.max(93, keyToExit));
      expect(keyToExit).toBeGreaterThanOrEqual(84);
      expect(Math.abs(start[0] - exit[0]) + Math.abs(start[1] - exit[1])).toBeGreaterThanOrEqual(22);
    }
    expect([maze.cells.length, maze.landmarks.length, maze.artifacts.length]).toEqual([1024, 4, 2]);
    expect(maze.cells.slice(480, 512).filter((sides) => sides & 4)).toHaveLength(4);
  }
});

test("each of a seed's 128 bits changes the maze", () => {
  const seeds = [0n, ...Array.from({ length: 128 }, (_, bit) => 1n << BigInt(bit))];
  const mazes = seeds.map((seed) => String(dealMaze(seed.toString(16).padStart(32, '0')).cells));
  expect(new Set(mazes).size).toBe(129);
});

test('a secret seed is 128 fresh bits, and its hash is the plain SHA-256', () => {
  const seed = secretSeed();
  expect(seed).toMatch(/^[0-9a-f]{32}$/);
  expect(secretSeed()).not.toBe(seed);
  expect(hashOfSeed(seed)).toBe(createHash('sha256').update(seed).digest('hex'));
});

const allCells = Array.from({ length: 1024 }, (_, index) => [index % 32, index >> 5]);

/** Opens or shuts a cell's south side, and unless told not to, its mirror image. */
function flipSouth({ cells }, index, isMirrored = true) {
  for (const upper of isMirrored ? [index, 1023 - index - 32] : [index]) {
    cells[upper] ^= 4;
    cells[upper + 32] ^= 1;
  }
}

const shutSouth = ({ cells }, from = 0) => cells.findIndex((sides, index) => index >= from && !(sides & 4));

/** Moves one of each player's things to the first free cell that suits. */
function place(maze, thing, suits) {
  const taken = [...maze.players.flatMap(Object.values), ...maze.landmarks, ...maze.artifacts].map(String);
  const [{ start, key }] = maze.players;
  const apart = (cell) => Math.abs(cell[0] - start[0]) + Math.abs(cell[1] - start[1]);
  const cell = allCells.find(
    (each) =>
      !taken.includes(String(each)) &&
      suits({
        apart: apart(each),
        fromStart: () => routeBetween(maze, start, each).length,
        fromKey: () => routeBetween(maze, key, each).length,
      }),
  );
  maze.players[0][thing] = cell;
  maze.players[1][thing] = mirrored(cell, maze.width);
}

test.each([
  ['not 32 by 32', (maze) => maze.cells.pop()],
  ['not a set of open sides', (maze) => (maze.cells[0] += 16)],
  ['outer wall has a gap', (maze) => (maze.cells[0] |= 1)],
  ['opens one way only', (maze) => (maze.cells[0] ^= 2)],
  ['not the same after a half turn', (maze) => flipSouth(maze, 40, false)],
  ['6 passages cross the seam', (maze) => flipSouth(maze, shutSouth(maze, 480))],
  ['21 cycles', (maze) => flipSouth(maze, shutSouth(maze))],
  ['cannot be reached', (maze) => flipSouth(maze, maze.cells.indexOf(4))],
  ['3 landmarks', (maze) => maze.landmarks.pop()],
  ['0 artifacts', (maze) => maze.artifacts.splice(0)],
  ['lies outside', (maze) => (maze.landmarks[0] = [32, 0])],
  ['share a cell', (maze) => maze.artifacts.splice(0, 2, ...maze.landmarks.slice(0, 2))],
  ['does not mirror', (maze) => maze.landmarks.push(maze.landmarks.shift())],
  ['only 21 cells apart', (maze) => place(maze, 'exit', ({ apart }) => apart === 21)],
  ['key is only 92 moves', (maze) => place(maze, 'key', ({ fromStart }) => fromStart() === 92)],
  [
    'exit is only 83 moves',
    (maze) => place(maze, 'exit', ({ apart, fromKey }) => apart > 21 && fromKey() === 83),
  ],
  [
    'nearer to the start than to the exit',
    (maze) => {
      const { startToKey } = validate(maze).measures;
      place(maze, 'exit', ({ apart, fromKey }) => apart > 21 && fromKey() > startToKey);
    },
  ],
])('the validator finds: %s', (fault, spoil) => {
  const maze = dealMaze('7');
  spoil(maze);
  expect(validate(maze)).toMatchObject({ ok: false, fault: { text: expect.stringContaining(fault) } });
});
