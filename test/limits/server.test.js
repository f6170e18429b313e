// The server's limits that no other test reaches, at them and past them. Clocks stand still, so that counts are exact.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { judgeQueue } from '../../src/games/runner/room/judge-queue.ts';
import { leaderboardRoutes } from '../../src/games/runner/room/routes.ts';
import { HandBacks } from '../../src/games/summit/room/hand-backs.ts';
import { FROM_PUPIL } from '../../src/games/summit/room/schemas.ts';
import { hostGate } from '../../src/platform/rooms/host-key.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { scratchFolder } from '../support/command.js';
import { placeFor } from '../support/databases.js';
import { API } from '../support/leaderboard.js';
import { manualClock } from '../support/manual-clock.js';
import { askForSeat, rawSeat } from '../support/raw-seat.js';
import { serveGames, until } from '../support/rooms.js';
import { startServer } from '../support/served.js';
import { lesson } from '../support/summit-rules.js';

vi.setConfig({ testTimeout: 180_000 });

const JUDGE = resolve('dist/cli/judge-thread.js');
const CREATE = { kind: 'create' };

/** Answers a number with that many characters. */
function talker() {
  const game = {
    name: 'talk',
    seats: 1,
    parseIntent: (length) => length,
    heard: 0,
    open: (venue) => ({
      arrive() {},
      depart: () => (game.hasDeparted = true),
      hear(seat, length) {
        game.heard++;
        venue.send(seat, 'x'.repeat(length));
      },
      dueAt: () => Number.POSITIVE_INFINITY,
      isBusy: () => false,
    }),
  };
  return game;
}

/** Its wait runs beside the other tests. */
let answerToDawdler;
beforeAll(async () => {
  const { url, stop } = await startServer();
  const socket = connect(new URL(url).port, '127.0.0.1');
  socket.write('GET /healthz HTTP/1.1\r\n');
  answerToDawdler = text(socket);
  return stop;
});

/** How often each answer came, by its status and sentence. `details` gives each request's options. */
async function answersTo(count, url, details = () => ({})) {
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(0);
  const agent = new Agent({ keepAlive: true });
  const tally = {};
  let next = 0;
  async function askInTurn() {
    while (next < count) {
      const [response] = await once(request(url, { agent, ...details(next++) }).end(), 'response');
      const answer = `${response.statusCode} ${JSON.parse(await text(response)).refusal ?? ''}`.trim();
      tally[answer] = (tally[answer] ?? 0) + 1;
    }
  }
  await Promise.all(Array.from({ length: 8 }, askInTurn)).finally(() => {
    stopped.mockRestore();
    agent.destroy();
  });
  return tally;
}

const TOO_MANY = '429 Too many requests have come from your network, so try again shortly.';

test('a request for a seat may have 1,024 bytes, and a name 24 characters', async () => {
  const { url } = await serveGames([talker()]);
  const body = JSON.stringify({ name: '😀'.repeat(24), order: CREATE });
  const ask = (bytes) => askForSeat(url, 'talk', body + ' '.repeat(bytes - Buffer.byteLength(body)));
  expect([(await ask(1024)).status, (await ask(1025)).status]).toEqual([200, 413]);
});

test('an address may ask for 4,000 seats a minute', async () => {
  const { url } = await serveGames([talker()]);
  expect(await answersTo(4100, `${url}rooms/talk`, () => ({ method: 'POST' }))).toEqual({
    '400 That is not a request for a seat.': 4000,
    [TOO_MANY]: 100,
  });
});

test('an address may offer 20 wrong host keys a minute', async () => {
  const { url } = await serveGames([], { routes: [hostGate('the right key', false)] });
  expect(
    await answersTo(200, `${url}session`, () => ({ headers: { Authorization: 'Bearer wrong' } })),
  ).toEqual({
    '401 That is not the host key.': 20,
    '429 Too many wrong keys have come from your network, so try again shortly.': 180,
  });
});

test('the leaderboard takes 4,000 reads and 1,500 posts a minute from an address, and 20 from a player', async () => {
  const database = await openDatabase(await placeFor(scratchFolder()));
  onTestFinished(() => database.destroy());
  const { url } = await serveGames([], { routes: [await leaderboardRoutes(database, JUDGE)] });
  expect(await answersTo(4100, url + API)).toEqual({ 200: 4000, [TOO_MANY]: 100 });
  const asOnePlayer = () => ({ method: 'POST', headers: { 'Gauntlet-Player': '0'.repeat(32) } });
  expect(await answersTo(1600, `${url}${API}?name=Sam`, asOnePlayer)).toEqual({
    '400 The replay is empty.': 20,
    '429 You are posting too often, so try again shortly.': 1480,
    [TOO_MANY]: 100,
  });
});

test('1,000 posts may wait to be checked', async () => {
  const judge = judgeQueue(JUDGE);
  const posts = Array.from({ length: 2000 }, () =>
    judge({ body: new Uint8Array() }).catch(({ status }) => status),
  );
  expect(await Promise.all(posts)).toEqual([...Array(1000).fill(400), ...Array(1000).fill(503)]);
});

test('a connection may send 100 messages at once, and 50 a second', async () => {
  const game = talker();
  const { url, clock } = await serveGames([game]);
  const { send, closed } = await rawSeat(url, 'talk', CREATE);
  const burst = (count) => Array(count).fill(1).forEach(send);
  burst(85);
  await until(() => game.heard === 85);
  clock.advance(1000);
  burst(500);
  expect(await closed).toEqual([4002, expect.stringContaining('too fast')]);
  // Joining counts too, and so does a pong for every two seconds that this test takes.
  expect(game.heard).toBeGreaterThan(135);
  expect(game.heard).toBeLessThan(150);
});

test('a client that reads is sent any amount, and one that does not is dropped', async () => {
  const game = talker();
  const { url } = await serveGames([game]);
  const { send, socket, frames } = await rawSeat(url, 'talk', CREATE);
  for (const count of [1, 2, 3]) {
    send(900_000);
    await until(() => frames.length === count);
  }
  socket.pause();
  for (let sent = 0; sent < 90; sent++) send(900_000);
  await until(() => game.hasDeparted);
  // The system's own buffers take the first few megabytes.
  expect(game.heard).toBeLessThan(50);
  socket.terminate();
});

test('a game of Summit takes 2,000 pupils', () => {
  const { game, send } = lesson({ pupils: 2000 });
  expect(game.pupils).toHaveLength(2000);
  expect(send({ type: 'join', name: 'Late', seat: 'late' })).toBe('This game is full.');
});

test('a typed answer may have 200 characters', () => {
  const isTaken = (length) =>
    FROM_PUPIL.safeParse({ turn: 0, intent: { do: 'answer', typed: 'x'.repeat(length) } }).success;
  expect([200, 201].map(isTaken)).toEqual([true, false]);
});

test('a hand-back code lasts five minutes', () => {
  const clock = manualClock();
  const handBacks = new HandBacks(clock);
  const pupilAfter = (waitMs) => {
    const code = handBacks.offer(7);
    clock.advance(waitMs);
    return handBacks.redeem(code);
  };
  expect([300_000, 300_001].map(pupilAfter)).toEqual([7, undefined]);
});

test('a request whose headers never end is timed out', async () => {
  expect(await answerToDawdler).toMatch(/^HTTP\/1.1 408 Request Timeout/);
});
