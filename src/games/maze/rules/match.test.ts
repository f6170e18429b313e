import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routeBetween, winningRoute } from '../../../../test/support/maze-routes.js';
import { dealMaze } from './deal.ts';
import { advance, move, newMatch, resign, setPresent, wakeTime } from './match.ts';
import { sidesAt } from './maze.ts';
import { viewOf } from './view.ts';

const maze = dealMaze('7');
const route = winningRoute(maze);
const [{ start, key, exit, compass }] = maze.players;
const wall = [0, 1, 2, 3].find((direction) => !(sidesAt(maze, start) & (1 << direction)));

/** At full pace. */
function walk(match, seat, directions) {
  for (const direction of directions) move(match, seat, direction, 0, match.racers[seat].readyAt);
}

const walkTo = (match, seat, to) => walk(match, seat, routeBetween(maze, match.racers[seat].at, to));

const LAST_STEP_AT = 100_000;

/** Both stand one step from their exits, and player one takes that step. */
function photoFinish() {
  const match = newMatch(maze, 0);
  walk(match, 0, route.slice(0, -1));
  walk(
    match,
    1,
    route.slice(0, -1).map((direction) => direction ^ 2),
  );
  move(match, 0, route.at(-1), 0, LAST_STEP_AT);
  return match;
}

test('an early move is held to the 150 ms mark, and a second early one is dropped', () => {
  const match = newMatch(maze, 1000);
  const [racer] = match.racers;
  move(match, 0, route[0], 1, 1000);
  move(match, 0, route[1], 2, 1010);
  move(match, 0, route[0] ^ 2, 3, 1020);
  advance(match, 1149);
  expect([racer.times, racer.acknowledged, wakeTime(match)]).toEqual([[0], 1, 1150]);
  advance(match, 5000);
  expect([racer.times, racer.acknowledged, wakeTime(match)]).toEqual([[0, 150], 3, undefined]);
  expect(racer.route[1]).toBe('NESW'[route[1]]);
});

test('nobody moves before the start', () => {
  const match = newMatch(maze, 1000);
  move(match, 0, route[0], 1, 0);
  expect([match.racers[0].at, wakeTime(match)]).toEqual([start, 1000]);
});

test('a wall uses up neither the cooldown nor a move of wide sight', () => {
  const match = newMatch(maze, 0);
  match.racers[0].wideMoves = 4;
  move(match, 0, wall, 1, 0);
  expect(match.racers[0]).toMatchObject({ at: start, acknowledged: 1, wideMoves: 4 });
  move(match, 0, route[0], 2, 0);
  expect(match.racers[0]).toMatchObject({ times: [0], wideMoves: 3 });
});

test('however moves are flooded in, none is made within 150 ms of the last', () => {
  const flood = fc.array(fc.tuple(fc.nat(3), fc.nat(40)), { minLength: 100, maxLength: 400 });
  fc.assert(
    fc.property(flood, (intents) => {
      const match = newMatch(maze, 0);
      let now = 0;
      for (const [direction, gap] of intents) {
        now += gap;
        move(match, 0, direction, 0, now);
      }
      const { times } = match.racers[0];
      expect(times.every((time, index) => index === 0 || time - times[index - 1] >= 150)).toBe(true);
    }),
  );
});

test('a flooder who knows the way only draws with an honest player', () => {
  const match = newMatch(maze, 0);
  for (let now = 0; !match.result; now++) {
    advance(match, now);
    move(match, 0, route[match.racers[0].times.length] ?? 0, now, now);
    if (now % 150 === 0) move(match, 1, route[now / 150] ^ 2, now, now);
  }
  expect(match.result).toEqual({ winner: null, reason: 'draw', atMs: (route.length - 1) * 150 });
});

test('an exit opens only to its owner, with their own key', () => {
  const match = newMatch(maze, 0);
  for (const cell of [maze.players[1].key, exit]) walkTo(match, 0, cell);
  expect(match.racers[0]).toMatchObject({ hasKey: false, exitedAt: null });
  for (const cell of [key, maze.players[1].exit]) walkTo(match, 0, cell);
  expect(match.racers[0]).toMatchObject({ hasKey: true, exitedAt: null });
  walkTo(match, 0, exit);
  advance(match, 1e9);
  expect(match.result).toMatchObject({ winner: 0, reason: 'exit' });
});

test('players do not block each other', () => {
  const match = newMatch(maze, 0);
  walkTo(match, 0, maze.players[1].start);
  expect(match.racers[0].at).toEqual(match.racers[1].at);
});

test('an artifact widens sight from 3 to 5 for 10 moves, for the first to step on it', () => {
  const match = newMatch(maze, 0);
  const [artifact] = maze.artifacts;
  const lastStep = routeBetween(maze, start, artifact).at(-1);
  walkTo(match, 0, artifact);
  const cellsSeen = Array.from({ length: 12 }, (_, step) => {
    const { length } = viewOf(match, 0).cells;
    walk(match, 0, [step % 2 ? lastStep : lastStep ^ 2]);
    return length;
  });
  expect(cellsSeen).toEqual([...Array(10).fill(97), 37, 37]);
  walkTo(match, 1, artifact);
  expect(match.racers[1].wideMoves).toBe(0);
});

test('your own compass, and no other, points at your exit without telling how far it is', () => {
  const match = newMatch(maze, 0);
  match.racers[0].at = maze.players[1].start;
  walkTo(match, 0, maze.players[1].compass);
  expect(viewOf(match, 0).needle).toBeNull();
  walkTo(match, 0, compass);
  const needleFrom = (dx, dy) => {
    match.racers[0].at = [exit[0] - dx, exit[1] - dy];
    return viewOf(match, 0).needle;
  };
  expect([needleFrom(0, -9), needleFrom(3, 4), needleFrom(12, 16)]).toEqual([
    [0, -16],
    [10, 13],
    [10, 13],
  ]);
});

test.each([
  [0, null, 'draw'],
  [199, null, 'draw'],
  [200, null, 'draw'],
  [201, 0, 'exit'],
])('a second exit after %i ms: winner %s', (gap, winner, reason) => {
  const match = photoFinish();
  expect(wakeTime(match)).toBe(LAST_STEP_AT + 201);
  move(match, 1, route.at(-1) ^ 2, 0, LAST_STEP_AT + gap);
  expect(match.result).toEqual({ winner, reason, atMs: LAST_STEP_AT });
});

test.each([
  [200, 'draw'],
  [201, 'exit'],
])(
  'a held exit that falls due after %i ms is judged at that time, however late the wake-up',
  (gap, reason) => {
    const match = photoFinish();
    match.racers[1].readyAt = LAST_STEP_AT + gap;
    move(match, 1, route.at(-1) ^ 2, 0, LAST_STEP_AT + 100);
    advance(match, 1e9);
    expect(match.result.reason).toBe(reason);
  },
);

test('a player who is out can neither move nor lose by leaving', () => {
  const match = photoFinish();
  move(match, 0, route.at(-1) ^ 2, 0, LAST_STEP_AT + 160);
  resign(match, 0, LAST_STEP_AT + 170);
  advance(match, 1e9);
  expect([match.racers[0].at, match.result.winner]).toEqual([exit, 0]);
});

test('there is no timer, and resigning loses', () => {
  const match = newMatch(maze, 0);
  resign(match, 1, 1e9);
  expect(match.result).toEqual({ winner: 0, reason: 'resigned', atMs: 1e9 });
});

test.each([
  [59_999, null],
  [60_000, { winner: 1, reason: 'absent', atMs: 61_000 }],
])('coming back after %i ms', (gap, result) => {
  const match = newMatch(maze, 0);
  setPresent(match, 0, false, 1000);
  setPresent(match, 0, false, 2000);
  setPresent(match, 0, true, 1000 + gap);
  advance(match, 1e9);
  expect(match.result).toEqual(result);
});
