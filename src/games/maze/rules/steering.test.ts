import { expect, test } from 'vitest';
import { winningRoute } from '../../../../test/support/maze-routes.js';
import { nextInt, seededRandom } from '../../../core/random.ts';
import { newClient, receive } from './client.ts';
import { dealMaze } from './deal.ts';
import { sidesAt } from './maze.ts';
import { neighbour } from './movement.ts';
import { sightNow } from './sight.ts';
import { dash, hold, newSteering, steer, tap } from './steering.ts';
import { act, newTable, wake } from './table.ts';
import { findFault } from './verify.ts';
import { viewOf } from './view.ts';

const maze = dealMaze('7');
const route = winningRoute(maze);
const [{ start }] = maze.players;

/** A player and a table, a millisecond at a time, over an ordered line that takes `delay()` each way. */
function connected(delay = () => 0) {
  const table = newTable('', () => '7');
  const game = { table, client: newClient(), steering: newSteering(), now: 0, sentAt: [], cues: [] };
  const [up, down] = [[], []];
  const post = (line, message) => line.push({ message, time: game.now + delay(game.now) });
  const arrivals = (line, take) => {
    while (line[0]?.time <= game.now) take(line.shift().message);
  };
  const answer = ([mail]) => mail.map((message) => post(down, message));
  answer(act(table, 0, ['sit', 'One'], 0));
  answer(act(table, 1, ['sit', 'Two'], 0));
  game.run = (ms, each = () => {}) => {
    for (const end = game.now + ms; game.now < end; game.now++) {
      arrivals(up, (message) => answer(act(table, 0, message, game.now)));
      if (table.match.racers[0].held || table.match.racers[0].exitedAt) answer(wake(table, game.now));
      arrivals(down, (message) => game.cues.push(...receive(game.client, message, game.now)));
      each();
      const move = steer(game.steering, game.client, game.now);
      if (move === 'bump') game.cues.push(move);
      else if (move) game.sentAt.push(game.now) && post(up, move);
    }
  };
  game.run(3500);
  return game;
}

const sightOf = ({ client, steering, now }) => sightNow(client, steering, now);
const inMaze = ([x, y]) => [x + start[0], y + start[1]];
const after = (directions) => directions.reduce(neighbour, [0, 0]);

test.each([
  [75, 30],
  [150, 50],
])('held keys never stall or snap back at %i ms each way, give or take %i', (latency, jitter) => {
  const random = seededRandom('jitter', 'test');
  const game = connected(() => latency - jitter + nextInt(random, 2 * jitter + 1));
  game.run(route.length * 150 + 1000, () => {
    game.steering.held = route.slice(game.sentAt.length, game.sentAt.length + 1);
    if (game.now % 25 !== 0 || game.client.record) return;
    const { at, cells } = sightOf(game);
    expect(at).toEqual(after(route.slice(0, game.sentAt.length)));
    expect(cells.every((cell) => cell.sides === sidesAt(maze, inMaze(cell.at)))).toBe(true);
  });
  expect(game.sentAt).toEqual(route.map((_, step) => 3500 + step * 150));
  expect(game.client.record.result).toMatchObject({ winner: 0, reason: 'exit' });
  expect(game.cues).toEqual(expect.arrayContaining(['start', 'key', 'out', 'end']));
  expect(findFault(game.client.record, game.client.hash)).toBeUndefined();
  expect(findFault(game.client.record, 'another').code).toBe('maze.wrongSeed');
});

test('on a stalled line it stops at the edge of what was sent, and is then put right', () => {
  const game = connected((now) => (now < 3500 ? 0 : Math.max(0, 9000 - now)));
  const sent = sightOf(game).cells.map(({ at }) => String(at));
  game.run(5000, () => {
    game.steering.held = route.slice(game.sentAt.length, game.sentAt.length + 1);
  });
  const guess = sightOf(game);
  expect(game.sentAt.length).toBeGreaterThan(3);
  expect(sent).not.toContain(String(guess.at));
  expect(sent).toEqual(expect.arrayContaining(guess.cells.map(({ at }) => String(at))));
  game.steering.held = [];
  game.run(1500);
  expect(game.client.pending).toEqual([]);
  expect(sightOf(game).at).toEqual(after(route.slice(0, 2)));
  expect(viewOf(game.table.match, 0).at).toEqual(sightOf(game).at);
});

test('a tap during the cooldown is kept, and a tap at a wall sends nothing', () => {
  const game = connected();
  tap(
    game.steering,
    [0, 1, 2, 3].find((direction) => !(sidesAt(maze, start) & (1 << direction))),
  );
  game.run(1);
  expect([game.cues.at(-1), game.sentAt]).toEqual(['bump', []]);
  for (const direction of route.slice(0, 2)) tap(game.steering, direction);
  game.run(1000);
  expect(game.sentAt).toEqual([3501, 3651]);
});

/** The first step of the route that begins a straight corridor of three cells, ending in a corner. */
const corridor = route.findIndex((direction, step) => {
  const sides = (ahead) => sidesAt(maze, inMaze(after(route.slice(0, step + ahead))));
  const straight = (1 << direction) | (1 << (direction ^ 2));
  return sides(1) === straight && sides(2) === straight && !(sides(3) & (1 << direction));
});

function atCorridor() {
  const game = connected();
  for (const direction of route.slice(0, corridor)) {
    tap(game.steering, direction);
    game.run(200);
  }
  return game;
}

test('a dash runs to the corner and stops', () => {
  const game = atCorridor();
  dash(game.steering, route[corridor]);
  game.run(2000);
  expect(sightOf(game).at).toEqual(after(route.slice(0, corridor + 3)));
});

test.each([dash, hold])('a turn that is asked for early is taken at full pace (%#)', (ask) => {
  const game = atCorridor();
  ask(game.steering, route[corridor]);
  game.run(20);
  ask(game.steering, route[corridor + 3]);
  game.run(440);
  expect(sightOf(game).at).toEqual(after(route.slice(0, corridor + 4)));
});
