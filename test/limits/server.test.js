// The server's limits that no other test reaches, at them and past them. Clocks stand still, so that counts are exact.

import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect, Server } from 'node:net';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { JUDGES } from '../../src/apps/server/judges.ts';
import { PUPIL_API } from '../../src/classroom/protocol.ts';
import { faultInOptions } from '../../src/classroom/rules/apply.ts';
import { isOpenedBy, newHandBack } from '../../src/classroom/server/hand-backs.ts';
import { schemasFor } from '../../src/classroom/server/schemas.ts';
import { HOSTED_SUMMIT, summitRoutes } from '../../src/games/summit/room/routes.ts';
import { DEFAULT_OPTIONS } from '../../src/games/summit/rules/options.ts';
import { ALONE } from '../../src/platform/cluster/peers.ts';
import { hostGate } from '../../src/platform/http/host-key.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { judgeQueue } from '../../src/shell/leaderboard/server/judge-queue.ts';
import { leaderboardRoutes } from '../../src/shell/leaderboard/server/routes.ts';
import { HOST_KEY, newGame } from '../support/classroom.js';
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
  answerToDawdler = text(socket).catch(String);
  return stop;
});

/** How often each answer came, by its status and sentence. `details` gives each request's options and body. */
async function answersTo(count, url, details = () => ({})) {
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(0);
  const agent = new Agent({ keepAlive: true });
  const tally = {};
  let next = 0;
  async function askInTurn() {
    while (next < count) {
      const { body, ...options } = details(next++);
      const [response] = await once(request(url, { agent, ...options }).end(body), 'response');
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

/** With Node's own server, whose timeouts no fake clock reaches. It looks for overdue requests often. */
async function serveBare() {
  const realListen = Server.prototype.listen;
  const listen = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (...options) {
    this.connectionsCheckingInterval = 50;
    return realListen.apply(this, options);
  });
  const served = await serveGames([talker()]);
  const [http] = listen.mock.contexts;
  listen.mockRestore();
  return { ...served, http, port: http.address().port };
}

test('the server holds 10,000 connections, drops any more, and takes others once they close', async ({
  skip,
}) => {
  const openFiles = Number(execSync('ulimit -n'));
  skip(openFiles < 10_500, `a process may open only ${openFiles} files here`);
  const { url, http, port, faults } = await serveBare();
  // However slow the machine, none is closed for being idle.
  Object.assign(http, { keepAliveTimeout: 0, headersTimeout: 0, requestTimeout: 0 });
  const crowd = fork('test/limits/crowd.js', [port]);
  onTestFinished(() => crowd.kill());
  const tally = { held: 0, dropped: 0 };
  http.on('drop', () => tally.dropped++);
  http.on('connection', (socket) => {
    tally.held++;
    socket.on('close', () => tally.held--);
  });
  // In steps that fit any system's queue of connections that wait to be accepted.
  async function growTo(total) {
    while (tally.held + tally.dropped < total) {
      const next = Math.min(total, tally.held + tally.dropped + 100);
      crowd.send(next - tally.held - tally.dropped);
      await until(() => tally.held + tally.dropped === next);
    }
  }
  const health = async () => (await fetch(`${url}healthz`, { headers: { Connection: 'close' } })).status;

  await growTo(9999);
  expect(await health()).toBe(200);
  await until(() => tally.held === 9999);
  await growTo(13_000);
  expect(tally).toEqual({ held: 10_000, dropped: 3000 });
  await expect(health()).rejects.toThrow();
  crowd.kill();
  await until(() => tally.held === 0);
  expect([await health(), faults]).toEqual([200, []]);
});

test('a request has 10 s for its headers and 60 s in all', async () => {
  const { http, port, faults } = await serveBare();
  expect([http.headersTimeout, http.requestTimeout]).toEqual([10_000, 60_000]);
  const body = JSON.stringify({ name: 'Sam', order: CREATE }).padStart(1024);
  const headers = `POST /rooms/talk HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`;
  async function begun() {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    socket.write(headers + body.slice(0, -1));
    await once(http, 'request');
    return socket;
  }
  const statusOf = async (socket) => String(await once(socket, 'data')).split(' ')[1];

  // Each limit is brought forward in turn, to a time that has passed.
  const patient = await begun();
  http.headersTimeout = 1;
  const headless = connect(port, '127.0.0.1');
  headless.write(headers.trim());
  expect(await statusOf(headless)).toBe('408');
  patient.write(body.at(-1));
  expect(await statusOf(patient)).toBe('200');

  http.headersTimeout = 0;
  const endless = await begun();
  http.requestTimeout = 1;
  expect(await statusOf(endless)).toBe('408');
  await until(() => endless.closed);
  expect(faults).toEqual([]);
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
  const { url } = await serveGames([], { routes: [await leaderboardRoutes(database, JUDGES, JUDGE)] });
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
    judge({ game: 'runner', body: new Uint8Array() }).catch(({ status }) => status),
  );
  expect(await Promise.all(posts)).toEqual([...Array(1000).fill(400), ...Array(1000).fill(503)]);
});

test('16 MB of posts may wait to be checked', async () => {
  const judge = judgeQueue(JUDGE);
  const body = new Uint8Array(2e6);
  const posts = Array.from({ length: 80 }, () =>
    judge({ game: 'runner', body }).catch(({ status }) => status),
  );
  expect(await Promise.all(posts)).toEqual([...Array(8).fill(400), ...Array(72).fill(503)]);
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

test('a pupil may return to a seat 300 times a minute', async () => {
  const database = await openDatabase(await placeFor(scratchFolder()));
  onTestFinished(() => database.destroy());
  const watch = { fault() {}, note() {} };
  const gate = hostGate(HOST_KEY, false);
  const summit = summitRoutes({
    database,
    clock: manualClock(),
    gate,
    reach: () => ({}),
    watch,
    peers: ALONE,
  });
  const { url } = await serveGames([], { routes: [summit] });
  const seat = `${url}${PUPIL_API}/games/${(await newGame(url)).code}/seat`;
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const { token } = await (await fetch(seat, { ...post, body: '{"name":"Sam"}' })).json();
  expect(await answersTo(400, seat, () => ({ ...post, body: JSON.stringify({ token }) }))).toEqual({
    200: 300,
    '429 This device is reconnecting too often.': 100,
  });
});

test.each([
  ['minutes', 240, (minutes) => ({ minutes })],
  ['teams', 8, (teams) => ({ teams })],
  ['tiles in a stride', 20, (to) => ({ stride: { from: 1, to } })],
  ['checkpoints', 8, (length) => ({ checkpoints: Array.from({ length }, (_, index) => index + 1) })],
])('a game of Summit may have so many %s: %i', (_, most, options) => {
  const faultAt = (count) =>
    faultInOptions(HOSTED_SUMMIT.rules, { ...DEFAULT_OPTIONS, ...options(count) })?.text;
  expect(faultAt(most)).toBeUndefined();
  for (const count of [most + 1, 1000 * most]) expect(faultAt(count)).toMatch(RegExp(`\\b${most}\\b`));
});

test('a typed answer may have 200 characters', () => {
  const isTaken = (length) =>
    schemasFor(HOSTED_SUMMIT).fromPupil.safeParse({
      turn: 0,
      intent: { do: 'answer', typed: 'x'.repeat(length) },
    }).success;
  expect([200, 201].map(isTaken)).toEqual([true, false]);
});

test('a hand-back code lasts five minutes', () => {
  const { code, handBack } = newHandBack(0);
  expect([300_000, 300_001].map((now) => isOpenedBy(handBack, code, now))).toEqual([true, false]);
});

test('a request whose headers never end is timed out', async () => {
  expect(await answerToDawdler).toMatch(/^HTTP\/1.1 408 Request Timeout/);
});
