// What a lost connection costs a pupil or a teacher: nothing.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MOST_REFUND_MS } from '../../src/classroom/rules/clock.ts';
import { summitRoutes } from '../../src/games/summit/room/routes.ts';
import { ALONE } from '../../src/platform/cluster/peers.ts';
import { hostGate } from '../../src/platform/http/host-key.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { asHost, HOST_KEY, intentFor, newGame, openBoard, openPhone } from '../support/classroom.js';
import { scratchFolder } from '../support/command.js';
import { placeFor } from '../support/databases.js';
import { manualClock } from '../support/manual-clock.js';
import { serveGames } from '../support/rooms.js';
import { startServer } from '../support/served.js';
import { questionsOf } from '../support/summit-rules.js';

/** A network that can hold its traffic back with no sign to either end, and then deliver it or lose it. */
async function wifiTo(url) {
  const pairs = new Set();
  const server = createServer((near) => {
    const far = connect(new URL(url).port, '127.0.0.1');
    for (const end of [near, far]) end.on('error', () => {});
    pairs.add({ near, far });
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const each = (act) => () => [...pairs].map(act);
  const reset = each(({ near, far }) => [near.destroy(), far.destroy()]);
  onTestFinished(() => [server.close(), reset()]);
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    hold: each(({ near, far }) => [near.unpipe(), far.unpipe()]),
    holdReplies: each(({ far }) => far.unpipe()),
    deliver: each(({ near, far }) => near.pipe(far).pipe(near)),
    reset,
  };
}

async function kept(opening) {
  const person = await opening;
  onTestFinished(person.close);
  return person;
}

/** One pupil, on the Wi-Fi, with a question of 30 s on the screen. */
async function lesson(options) {
  const database = await openDatabase(await placeFor(scratchFolder()));
  onTestFinished(() => database.destroy());
  const clock = manualClock();
  const watch = { fault: (_, error) => expect.unreachable(error), note() {} };
  const routes = [summitRoutes({ database, clock, gate: hostGate(HOST_KEY, false), watch, peers: ALONE })];
  const { url } = await serveGames([], { routes, clock });
  const game = await newGame(
    url,
    options,
    questionsOf(20).map((question) => ({ ...question, seconds: 30 })),
  );
  const wifi = await wifiTo(url);
  const beating = setInterval(() => room.isBeating && clock.advance(100), 5);
  onTestFinished(() => clearInterval(beating));
  const room = {
    url,
    game,
    wifi,
    isBeating: true,
    /** The board is told of things on the clock's beat. */
    async withBeats(waiting) {
      room.isBeating = true;
      const result = await waiting;
      room.isBeating = false;
      return result;
    },
    /** Lets time pass, and then shows the server that the phone is there. */
    async think(ms) {
      clock.advance(ms);
      const { length } = room.phone.refusals;
      room.phone.send(999, { do: 'continue' });
      await room.phone.until(({ refusals }) => refusals.length > length);
    },
    advance: clock.advance,
  };
  room.board = await room.withBeats(kept(openBoard(url, game.code)));
  room.phone = await kept(openPhone(wifi.url, game.code, { name: 'Ada' }));
  room.board.send({ type: 'start' });
  await room.phone.until(({ view }) => view.prompt);
  return room;
}

const answer = (phone) => phone.send(phone.view.turn, intentFor(phone.view.prompt));
const marked = async (phone, asked = 1) =>
  (await phone.until(({ view }) => view.asked === asked)).view.prompt;

test.each([
  [6000, 11_000, 'deliver'],
  [6000, 11_000, 'reset'],
  [500, 900, 'deliver'],
])('an answer given with %i ms left counts after a cut of %i ms (%s)', async (leftMs, cutMs, ending) => {
  const { phone, wifi, think, advance } = await lesson();
  await think(30_000 - leftMs);
  wifi.hold();
  answer(phone);
  advance(cutMs);
  wifi[ending]();
  expect(await marked(phone)).toMatchObject({ wasRight: true });
});

test('the clock stops at the last sign of life, even if a pause comes before the cut is noticed', async () => {
  const { phone, board, wifi, think, advance, withBeats } = await lesson();
  await think(24_000);
  wifi.hold();
  advance(1500);
  board.send({ type: 'pause' });
  await withBeats(board.until(({ view }) => view.phase === 'paused'));
  wifi.reset();
  await phone.until(({ view }) => view.phase === 'paused');
  board.send({ type: 'resume' });
  expect((await phone.until(({ view }) => view.prompt)).view.prompt.time.leftMs).toBe(6000);
});

test('cuts faked again and again win back only so much, and then time runs out', async () => {
  const { phone, wifi, think, advance } = await lesson();
  await think(26_000);
  const lefts = [];
  while (phone.view.prompt.kind === 'question') {
    const { length } = phone.views;
    wifi.hold();
    advance(6000);
    wifi.deliver();
    // One view tells of the cut, and the next of the return.
    await phone.until(({ view, views }) => views.length > length + 1 || view.prompt.kind !== 'question');
    lefts.push(phone.view.prompt.time?.leftMs);
  }
  expect(lefts).toEqual([4000, 4000, MOST_REFUND_MS - 2 * 4000, undefined]);
  expect(phone.view.prompt.response).toBeNull();
});

test.each(['deliver', 'reset'])('an answer sent during a cut outlasts a pause (%s)', async (ending) => {
  const { phone, board, wifi, withBeats } = await lesson();
  wifi.hold();
  answer(phone);
  board.send({ type: 'pause' });
  await withBeats(board.until(({ view }) => view.phase === 'paused'));
  wifi[ending]();
  await phone.until(({ view }) => view.phase === 'paused');
  board.send({ type: 'resume' });
  expect([await marked(phone), phone.refusals]).toMatchObject([{ wasRight: true }, []]);
});

test("an answer that a teacher's avalanche overtakes is sent once its question is back", async () => {
  const { phone, board, wifi, withBeats } = await lesson({ stride: { from: 1, to: 1 } });
  while (phone.view.tile < 10 || phone.view.prompt.kind !== 'question') await phone.act();
  const { asked } = phone.view;
  wifi.hold();
  answer(phone);
  board.send({ type: 'avalanche', centre: 10 });
  await withBeats(board.until(({ view }) => view.events.some(({ type }) => type === 'hostAvalanche')));
  wifi.deliver();
  await phone.until(({ view }) => view.prompt.kind === 'shield');
  await phone.act();
  await phone.act();
  expect(await marked(phone, asked + 1)).toMatchObject({ wasRight: true });
});

test.each(['hold', 'holdReplies'])(
  "a teacher's command into a dead connection (%s) is carried out once",
  async (cut) => {
    const { url, game, withBeats, board: onlooker } = await lesson();
    const wifi = await wifiTo(url);
    const board = await withBeats(kept(openBoard(wifi.url, game.code)));
    const isReleased = ({ views }) =>
      views.some(({ events }) => events.some(({ type }) => type === 'hostAvalanche'));
    wifi[cut]();
    board.send({ type: 'avalanche', centre: 10 });
    if (cut === 'holdReplies') await withBeats(onlooker.until(isReleased));
    wifi.reset();
    for (const type of ['pause', 'pause']) board.send({ type });
    await withBeats(board.until(({ view }) => view.phase === 'paused'));
    const { events } = await asHost(url, `games/${game.id}/feed`);
    expect([events.map(({ type }) => type), board.refusals]).toEqual([
      ['joined', 'started', 'hostAvalanche', 'paused'],
      [],
    ]);
  },
);

test.each([false, true])(
  'removing the last pupil still climbing ends nothing (paused: %s)',
  async (isPaused) => {
    const { url, game, phone, board, withBeats } = await lesson({
      ending: 'everyone',
      stride: { from: 20, to: 20 },
    });
    await kept(openPhone(url, game.code, { name: 'Bo' }));
    while (phone.view.tile < 100) await phone.act();
    if (isPaused) board.send({ type: 'pause' });
    board.send({ type: 'remove', pupil: 1 });
    if (isPaused) board.send({ type: 'resume' });
    board.send({ type: 'lock', isLocked: true });
    expect((await withBeats(board.until(({ view }) => view.isLocked))).view.phase).toBe('climbing');
  },
);

test.each([false, true])(
  'a time limit that has passed ends the game at once (paused: %s)',
  async (isPaused) => {
    const { board, phone, think } = await lesson({ ending: 'host', timeLimits: false });
    await think(61_000);
    if (isPaused) board.send({ type: 'pause' });
    board.send({ type: 'options', options: { ending: 'time', minutes: 1 } });
    expect((await phone.until(({ view }) => view.phase === 'ended')).view.gameLeftMs).toBe(0);
  },
);

test('a server that was suspended counts none of that time, and a hand-back code outlives its process', async () => {
  let server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
  onTestFinished(() => server.stop());
  const { code } = await newGame(server.url);
  const board = await kept(openBoard(server.url, code));
  const phone = await kept(openPhone(server.url, code, { name: 'Ada' }));
  const began = performance.now();
  board.send({ type: 'start' });
  await phone.until(({ view }) => view.prompt);
  process.kill(server.pid, 'SIGSTOP');
  await new Promise((done) => setTimeout(done, 1500));
  process.kill(server.pid, 'SIGCONT');
  board.send({ type: 'pause' });
  const { climbedMs } = (await board.until(({ view }) => view.phase === 'paused')).view;
  expect(performance.now() - began - climbedMs).toBeGreaterThan(1000);

  board.send({ type: 'handBack', pupil: 0 });
  const { handBackCode } = await board.until((heard) => heard.handBackCode);
  server = await server.crashAndRestart();
  expect((await kept(openPhone(server.url, code, { handBackCode }))).view.name).toBe('Ada');
});
