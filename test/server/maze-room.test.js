// Maze Duel over real sockets, on a clock that the test moves.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { mazeGame } from '../../src/games/maze/room/game.ts';
import { dealMaze } from '../../src/games/maze/rules/deal.ts';
import { neighbour } from '../../src/games/maze/rules/movement.ts';
import { findFault } from '../../src/games/maze/rules/verify.ts';
import { winningRoute } from '../support/maze-routes.js';
import { CREATE, join, QUICK, sitDown, sitPair, step } from '../support/online.js';
import { askForSeat, rawSeat } from '../support/raw-seat.js';
import { serveGames, until } from '../support/rooms.js';

const seedNumber = (number) => createHash('sha256').update(String(number)).digest('hex').slice(0, 32);

async function serveMaze(makeSeed = seedNumber) {
  const [seeds, records] = [[], []];
  const nextSeed = () => seeds[seeds.push(makeSeed(seeds.length)) - 1];
  const server = await serveGames([mazeGame({ nextSeed, onRecord: (record) => records.push(record) })]);
  return { ...server, seeds, records };
}

/** After the countdown, and at full pace. It ends with everyone free to move. */
async function walk(clock, players, route) {
  clock.advance(3000);
  for (const direction of route) {
    await Promise.all(players.map((player) => step(player, direction)));
    clock.advance(150);
  }
}

async function resultFor(...players) {
  await until(() => players.every(({ client }) => client.record));
  return players[0].client.record.result;
}

const isOpen = async (url, code) =>
  (await askForSeat(url, 'maze', { name: 'X', order: join(code) })).status !== 404;

test('a whole match: the seed is committed to, kept secret, and revealed with a record that holds', async () => {
  const { url, clock, seeds, records } = await serveMaze();
  const [host, guest] = await sitPair(url);
  expect([host.client.rivalName, guest.client.rivalName]).toEqual(['Bo', 'Ada']);
  const route = winningRoute(dealMaze(seeds[0]));
  await walk(clock, [guest], route);
  expect(JSON.stringify([host.heard, guest.heard])).not.toContain(seeds[0]);
  clock.advance(51);
  expect(await resultFor(host, guest)).toEqual({ winner: 1, reason: 'exit', atMs: 150 * (route.length - 1) });
  for (const { client } of [host, guest]) {
    expect(client.record).toEqual(records[0]);
    expect(createHash('sha256').update(client.record.maze.seed).digest('hex')).toBe(client.hash);
    expect(client.record.maze).toEqual(dealMaze(seeds[0]));
    expect(findFault(client.record)).toBeUndefined();
  }
});

test.each([
  [199, 'draw'],
  [200, 'draw'],
  [201, 'exit'],
])('a second exit %i ms after the first ends in "%s"', async (gapMs, reason) => {
  const { url, clock, seeds } = await serveMaze();
  const [host, guest] = await sitPair(url);
  const route = winningRoute(dealMaze(seeds[0]));
  await walk(clock, [host, guest], route.slice(0, -1));
  await step(host, route.at(-1));
  clock.advance(gapMs);
  guest.link.send(['m', route.length, route.at(-1)]);
  expect(await resultFor(host, guest)).toMatchObject({ reason, winner: reason === 'draw' ? null : 0 });
});

test('a flooding client is no faster than an honest one', async () => {
  const { url, clock, seeds } = await serveMaze();
  const honest = await sitDown(url, 'Honest', CREATE);
  const flooder = await rawSeat(url, 'maze', join(honest.code));
  await until(() => honest.client.view);
  const route = winningRoute(dealMaze(seeds[0])).slice(0, 30);
  let sequence = 0;
  // To and fro, so that one of each pair is never into a wall.
  async function flood(pairs) {
    for (let sent = 0; sent < 2 * pairs; sent++) flooder.send(['m', ++sequence, route[0] ^ (2 * (sent % 2))]);
    flooder.socket.ping();
    await once(flooder.socket, 'pong');
  }
  await flood(40);
  clock.advance(3000);
  for (const direction of route) {
    await Promise.all([step(honest, direction), flood(3)]);
    clock.advance(honest.client.sequence < route.length ? 150 : 149);
  }
  flooder.send(['resign']);
  await resultFor(honest);
  const fullPace = route.map((_, index) => 150 * index);
  expect(honest.client.record.players.map(({ times }) => times)).toEqual([fullPace, fullPace]);
});

test('a rematch needs both, and is on a new seed', async () => {
  const { url, seeds } = await serveMaze();
  const [host, guest] = await sitPair(url);
  const firstHash = host.client.hash;
  guest.link.send(['resign']);
  expect(await resultFor(host, guest)).toMatchObject({ winner: 0, reason: 'resigned' });
  guest.link.send(['rematch']);
  await until(() => host.client.rematch.rival);
  expect(seeds).toHaveLength(1);
  host.link.send(['rematch']);
  await until(() => !host.client.record && !guest.client.record);
  expect(host.client.hash).not.toBe(firstHash);
  expect(guest.client.hash).toBe(host.client.hash);
});

test('quick match pairs those who come together, and never with a private room or an absent player', async () => {
  const { url } = await serveMaze();
  const host = await sitDown(url, 'Private', CREATE);
  const absent = await rawSeat(url, 'maze', QUICK);
  absent.socket.close();
  await absent.closed;
  await isOpen(url, 'BBBBBB');
  const players = await Promise.all([...'ABCDEF'].map((name) => sitDown(url, name, QUICK)));
  await until(() => players.every(({ client }) => client.view));
  const codes = new Set(players.map(({ code }) => code));
  expect([codes.size, codes.has(host.code), codes.has(absent.code)]).toEqual([3, false, false]);
});

test('a reload takes the seat from the old socket, which is told so and stays away', async () => {
  const { url, clock, seeds } = await serveMaze();
  const [old, guest] = await sitPair(url);
  const route = winningRoute(dealMaze(seeds[0]));
  await walk(clock, [old], route.slice(0, 5));
  const reloaded = await sitDown(url, 'Another name', CREATE, old.token);
  await until(() => reloaded.client.view && old.statuses.length > 0);
  expect(reloaded.client).toMatchObject({
    seat: 0,
    name: 'Ada',
    hash: old.client.hash,
    view: old.client.view,
  });
  old.link.send(['resign']);
  old.link.close();
  // As an old window would ask, had it not heard.
  const resume = { name: 'Ada', token: old.token, order: { kind: 'resume', visit: 1 } };
  expect(await askForSeat(url, 'maze', resume)).toMatchObject({ status: 409, refusal: old.statuses[0] });
  await walk(clock, [reloaded], route.slice(5));
  clock.advance(51);
  expect(await resultFor(guest)).toMatchObject({ winner: 0, reason: 'exit' });
  expect([old.statuses, reloaded.statuses]).toEqual([
    ['This seat is now being played from another window.'],
    [],
  ]);
  expect(guest.heard.map(([type]) => type)).not.toContain('away');
});

test.each([
  [59_999, 'resigned'],
  [60_000, 'absent'],
])('coming back after %i ms away, to resign, ends in "%s"', async (awayMs, reason) => {
  const { url, clock } = await serveMaze();
  const host = await sitDown(url, 'Ada', CREATE);
  const guest = await rawSeat(url, 'maze', join(host.code));
  guest.socket.terminate();
  await until(() => host.client.rivalAwayUntil);
  clock.advance(awayMs);
  (await sitDown(url, 'Bo', join(host.code), guest.token)).link.send(['resign']);
  expect(await resultFor(host)).toMatchObject({ winner: 0, reason });
});

test('leaving resigns and gives up the token, and the room closes when both have left', async () => {
  const { url } = await serveMaze();
  const [host, guest] = await sitPair(url);
  host.link.close();
  expect(await resultFor(guest)).toMatchObject({ winner: 1, reason: 'resigned' });
  await expect(sitDown(url, 'Ada', join(host.code), host.token)).rejects.toThrow('is full');
  guest.link.close();
  await until(async () => !(await isOpen(url, host.code)));
});

test('a result waits for the player who was away, after the other has left', async () => {
  const { url, clock, records } = await serveMaze();
  const host = await sitDown(url, 'Ada', CREATE);
  const guest = await rawSeat(url, 'maze', join(host.code));
  guest.socket.terminate();
  await until(() => host.client.rivalAwayUntil);
  host.link.close();
  await until(() => records.length > 0);
  clock.advance(14 * 60_000);
  const back = await sitDown(url, 'Bo', join(host.code), guest.token);
  expect(await resultFor(back)).toMatchObject({ winner: 1, reason: 'resigned' });
});

test.each(['abandoned', 'resigned'])(
  'a room closes 60 s after both drop from a match that is %s',
  async (reason) => {
    const { url, clock, records } = await serveMaze();
    const host = await rawSeat(url, 'maze', CREATE);
    const guest = await rawSeat(url, 'maze', join(host.code));
    if (reason === 'resigned') {
      host.send(['resign']);
      await until(() => records.length > 0);
    }
    for (const { socket } of [host, guest]) socket.close();
    await Promise.all([host.closed, guest.closed]);
    await isOpen(url, host.code);
    clock.advance(59_999);
    expect(await isOpen(url, host.code)).toBe(true);
    clock.advance(1);
    expect(await isOpen(url, host.code)).toBe(false);
    expect(records.map(({ result }) => result.reason)).toEqual([reason]);
  },
);

test('a lobby closes after 15 minutes, and a match has no timer', async () => {
  const { url, clock } = await serveMaze();
  const [racer] = await sitPair(url);
  const waiter = await sitDown(url, 'Cy', CREATE);
  clock.advance(15 * 60_000);
  await until(() => waiter.statuses.length > 0);
  expect(waiter.statuses).toEqual(['The room closed after 15 minutes with no match.']);
  await step(racer, 0);
  expect([racer.statuses, racer.client.record]).toEqual([[], null]);
});

const tampering = vi.hoisted(() => ({ change: (maze) => maze }));
vi.mock('../../src/games/maze/rules/deal.ts', async (original) => {
  const deal = await original();
  return { ...deal, dealMaze: (seed) => tampering.change(deal.dealMaze(seed)) };
});

test("changing every unseen cell leaves a player's bytes the same, and changing a seen one does not", async () => {
  const { url, clock } = await serveMaze(() => 'one seed');
  const maze = dealMaze('one seed');
  const route = winningRoute(maze).slice(0, 40);
  async function bytesWith(cellAt) {
    tampering.change = (dealt) => ({ ...dealt, cells: dealt.cells.map(cellAt) });
    const host = await rawSeat(url, 'maze', CREATE);
    await rawSeat(url, 'maze', join(host.code));
    // Two lobby messages, which hold the code, then the start and the first view.
    await until(() => host.frames.length === 4);
    tampering.change = (dealt) => dealt;
    clock.advance(3000);
    for (const [index, direction] of route.entries()) {
      host.send(['m', index + 1, direction]);
      await until(() => host.frames.length === 5 + index);
      clock.advance(150);
    }
    return Buffer.concat(host.frames.slice(2)).toString('hex');
  }
  const visited = [maze.players[0].start];
  for (const direction of route) visited.push(neighbour(visited.at(-1), direction));
  // The walk ends on an artifact, which widens the last view.
  expect(maze.artifacts).toContainEqual(visited.at(-1));
  const isWithin = (margin, index) =>
    visited.some(
      ([x, y], moves) =>
        Math.hypot((index % 32) - x, Math.floor(index / 32) - y) <= (moves === route.length ? 5 : 3) + margin,
    );
  const changedBeyond = (margin) => (sides, index) => (isWithin(margin, index) ? sides : (sides % 15) + 1);
  const honest = await bytesWith((sides) => sides);
  expect(await bytesWith(changedBeyond(0.5))).toBe(honest);
  expect(await bytesWith(changedBeyond(0))).not.toBe(honest);
});
