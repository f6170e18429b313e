import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Archive } from '../../src/classroom/server/archive.ts';
import { openLibrary } from '../../src/classroom/server/library.ts';
import { summitRoutes } from '../../src/games/summit/room/routes.ts';
import { SUMMIT } from '../../src/games/summit/rules/summit.ts';
import { ALONE } from '../../src/platform/cluster/peers.ts';
import { posting } from '../../src/platform/http/client.ts';
import { hostGate } from '../../src/platform/http/host-key.ts';
import { LIMITS } from '../../src/platform/limits.ts';
import { SYSTEM_CLOCK } from '../../src/platform/rooms/clock.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { asHost, HOST_KEY, intentFor, newGame, newSet, openBoard, openPhone } from '../support/classroom.js';
import { scratchFolder } from '../support/command.js';
import { isOnPostgres, placeFor } from '../support/databases.js';
import { PNG } from '../support/quiz-files.js';
import { RELEASED_GAMES } from '../support/released-games.js';
import { serveGames } from '../support/rooms.js';
import { questionsOf } from '../support/summit-rules.js';

/** Row by row, after the file's own migration, so that PostgreSQL is tried on the same game. */
async function copyInto(database, file) {
  const path = join(scratchFolder(), 'server.sqlite');
  copyFileSync(file, path);
  const source = await openDatabase(path);
  for (const table of ['summit_games', 'summit_setups', 'summit_log', 'summit_sets']) {
    await database
      .insertInto(table)
      .values(await source.selectFrom(table).selectAll().execute())
      .execute();
  }
  await source.destroy();
}

/** As a full disk would. */
function refuseWrites(database, isRefusing) {
  const onPostgres = isRefusing
    ? 'add constraint no_room check (false) not valid'
    : 'drop constraint no_room';
  return sql
    .raw(isOnPostgres ? `alter table summit_log ${onPostgres}` : `pragma query_only = ${isRefusing}`)
    .execute(database);
}

async function serveSummit(stored, clock = SYSTEM_CLOCK) {
  const database = await openDatabase(await placeFor(scratchFolder()));
  onTestFinished(() => database.destroy());
  if (stored) await copyInto(database, stored);
  const faults = [];
  const routes = [
    summitRoutes({
      database,
      clock,
      gate: hostGate(HOST_KEY, false),
      reach: () => ({ urls: [] }),
      watch: { fault: (what) => faults.push(what), note() {} },
      peers: ALONE,
    }),
  ];
  return { database, faults, url: (await serveGames([], { routes })).url };
}

test('a database that cannot be written holds the game, with a message, and loses nothing', async () => {
  const { database, url, faults } = await serveSummit();
  const game = await newGame(url);
  const [board, phone] = [await openBoard(url, game.code), await openPhone(url, game.code, { name: 'Ada' })];
  onTestFinished(() => [board.close(), phone.close()]);
  board.send({ type: 'start' });
  const { turn, prompt } = (await phone.until(({ view }) => view.prompt)).view;

  await refuseWrites(database, true);
  phone.send(turn, intentFor(prompt));
  await Promise.all([board, phone].map((person) => person.until(({ status }) => status.state === 'held')));
  expect([phone.view.turn, phone.status.reason]).toEqual([turn, expect.stringContaining('Nothing is lost')]);
  await expect(openPhone(url, game.code, { name: 'Bo' })).rejects.toThrow('cannot save just now');

  await refuseWrites(database, false);
  await phone.until(({ view, status }) => view.turn > turn && status.state === 'connected');
  const log = await database.selectFrom('summit_log').select('entries').execute();
  expect([phone.view.right, JSON.stringify(log).match(/picks/g), faults]).toEqual([1, ['picks'], []]);
});

test.skipIf(isOnPostgres)(
  'a full disk is named in a game and on a route, is logged, and loses nothing',
  async () => {
    const { database, url, faults } = await serveSummit();
    const game = await newGame(url);
    const [board, phone] = [
      await openBoard(url, game.code),
      await openPhone(url, game.code, { name: 'Ada' }),
    ];
    onTestFinished(() => [board.close(), phone.close()]);
    board.send({ type: 'start' });
    const { turn, prompt } = (await phone.until(({ view }) => view.prompt)).view;

    // The next batch then needs a page that the file may not grow by.
    await sql`create table ballast (bytes)`.execute(database);
    await sql`create trigger heavy after insert on summit_log begin insert into ballast values (zeroblob(99999)); end`.execute(
      database,
    );
    await sql`pragma max_page_count = 1`.execute(database);
    phone.send(turn, intentFor(prompt));
    await Promise.all([board, phone].map((person) => person.until(({ status }) => status.state === 'held')));
    expect([board.status.reason, faults]).toEqual([
      expect.stringContaining('disk is full'),
      ['Saving a Summit game'],
    ]);
    expect(await newSet(url, questionsOf(2000))).toMatchObject({
      refusal: expect.stringContaining('disk is full'),
    });

    await sql`pragma max_page_count = 1000000`.execute(database);
    await phone.until(({ view, status }) => view.turn > turn && status.state === 'connected');
    expect([phone.view.right, await newSet(url, questionsOf(2000))]).toMatchObject([1, { count: 2000 }]);
  },
);

test('a game stored by the first release replays to the same report, and its set still opens', async () => {
  const { url } = await serveSummit('test/fixtures/format-1/summit.sqlite');
  const [game] = await asHost(url, 'games');
  const recorded = JSON.parse(readFileSync('test/fixtures/format-1/summit-report.json', 'utf8'));
  expect(await asHost(url, `games/${game.id}/report`)).toMatchObject(recorded);
  expect(await asHost(url, 'sets')).toContainEqual(
    expect.objectContaining({ title: recorded.title, isStarter: false }),
  );
});

test('games of the first release keep their reports, sheets and feeds, and only new games get the new marking', async () => {
  const { database, url } = await serveSummit();
  const archive = new Archive(database, SUMMIT);
  async function storeAsReleased(setup, log) {
    const game = await archive.create(setup);
    await database.updateTable('summit_games').set({ rules_version: 1 }).where('id', '=', game.id).execute();
    await database
      .insertInto('summit_log')
      .values({ game_id: game.id, position: 0, entries: JSON.stringify(log) })
      .execute();
    return game;
  }
  for (const { setup, log, report, sheets, feed } of RELEASED_GAMES) {
    const { id } = await storeAsReleased(setup, log);
    const read = (name) => asHost(url, `games/${id}/${name}`);
    expect(await read('report')).toMatchObject(report);
    expect((await read('feed')).events).toEqual(feed);
    for (const [name, sheet] of Object.entries(sheets))
      expect(await read(`${name}.csv`)).toBe(sheet.replace(/^\ufeff/, ''));
  }

  const questions = [{ kind: 'number', text: 'Half of 5?', options: [], correct: ['2.5'] }];
  const setup = { ...RELEASED_GAMES[0].setup, questions };
  const marks = [];
  for (const { code } of [
    await storeAsReleased(setup, [[0, { type: 'lock', isLocked: false }]]),
    await archive.create(setup),
  ]) {
    const [board, phone] = [await openBoard(url, code), await openPhone(url, code, { name: 'Ada' })];
    onTestFinished(() => [board.close(), phone.close()]);
    board.send({ type: 'start' });
    phone.send((await phone.until(({ view }) => view.prompt)).view.turn, { do: 'answer', typed: '2 1/2' });
    marks.push((await phone.until(({ view }) => view.asked === 1)).view.right);
  }
  expect(marks).toEqual([0, 1]);
});

test.each([0, 2000, 4001])(
  'a log of %i batches is replayed whole and in order, page after page',
  async (count) => {
    const { database, url } = await serveSummit();
    const { id } = await newGame(url);
    const rows = Array.from({ length: count }, (_, batch) => ({
      game_id: id,
      position: 2 * batch,
      entries: JSON.stringify([true, false].map((isLocked) => [batch, { type: 'lock', isLocked }])),
    }));
    if (count > 0) await database.insertInto('summit_log').values(rows.toReversed()).execute();
    const told = [];
    const { lesson, end } = await new Archive(database, SUMMIT).replay(id, (events) => told.push(...events));
    expect(end).toEqual({ length: 2 * count, last: count > 0 ? 2 * count - 2 : -1 });
    expect(told.map(({ type }) => type)).toEqual(rows.flatMap(() => ['locked', 'unlocked']));
    expect(lesson.now).toBe(Math.max(0, count - 1));
  },
);

test('a batch may be written again, but never over another, nor by any but the owner', async () => {
  const { database, url } = await serveSummit();
  const { id } = await newGame(url);
  const archive = new Archive(database, SUMMIT);
  const EMPTY = { length: 0, last: -1 };
  const lock = (isLocked) => [[0, { type: 'lock', isLocked }]];
  expect(await archive.append(id, EMPTY, lock(true))).toBe(false);
  expect(await archive.claim(id)).toBe('mine');
  expect([await archive.append(id, EMPTY, lock(true)), await archive.append(id, EMPTY, lock(true))]).toEqual([
    true,
    true,
  ]);
  expect(await archive.append(id, EMPTY, lock(false))).toBe(false);

  const other = { id: 'other', host: '127.0.0.1', port: 1, beats: 0, is_draining: 0 };
  await database.insertInto('servers').values(other).execute();
  await database.updateTable('summit_games').set({ owner: other.id }).execute();
  expect([await archive.claim(id), await archive.append(id, { length: 1, last: 0 }, lock(false))]).toEqual([
    'taken',
    false,
  ]);
  await database.deleteFrom('servers').execute();
  expect([await archive.claim(id), await archive.append(id, { length: 1, last: 0 }, lock(false))]).toEqual([
    'mine',
    true,
  ]);
  expect(await archive.replay(id)).toMatchObject({ end: { length: 2 }, lesson: { isLocked: false } });
});

test('a log of many pages is read whole, and deleted whole', async () => {
  const { database, url } = await serveSummit();
  const { id } = await newGame(url);
  const entries = JSON.stringify([true, false].map((isLocked) => [0, { type: 'lock', isLocked }]));
  const batches = Array.from({ length: 8000 }, (_, batch) => ({ game_id: id, position: 2 * batch, entries }));
  await database.insertInto('summit_log').values(batches).execute();
  expect((await asHost(url, `games/${id}/feed`)).events).toHaveLength(16_000);
  await asHost(url, `games/${id}`, undefined, 'DELETE');
  for (const table of ['summit_log', 'summit_setups']) {
    expect(await database.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});

test('a log that has lost its last batches, as in a failover, is played on from what is left', async () => {
  const { database, url, faults } = await serveSummit();
  const game = await newGame(url);
  const [board, phone] = [await openBoard(url, game.code), await openPhone(url, game.code, { name: 'Ada' })];
  onTestFinished(() => [board.close(), phone.close()]);
  board.send({ type: 'start' });
  await phone.act(true);
  await database.deleteFrom('summit_log').where('entries', 'like', '%picks%').execute();
  board.send({ type: 'lock', isLocked: true });
  await phone.until(({ view }) => view.right === 0);
  await phone.act(true);
  expect([(await new Archive(database, SUMMIT).replay(game.id)).lesson.pupils[0].turn, faults]).toEqual([
    phone.view.turn,
    [],
  ]);
});

test('a newcomer whose reply is lost, and who asks again, is one climber', async () => {
  const { url } = await serveSummit();
  const game = await newGame(url);
  const { fetch } = globalThis;
  vi.spyOn(globalThis, 'fetch').mockImplementationOnce((...request) =>
    fetch(...request).then(() => Promise.reject()),
  );
  onTestFinished(() => vi.restoreAllMocks());
  await expect(openPhone(url, game.code, { name: 'Ada' })).rejects.toThrow('Cannot reach');
  (await openPhone(url, game.code, { name: 'Ada' })).close();
  expect((await asHost(url, `games/${game.id}/report`)).pupils).toMatchObject([{ name: 'Ada' }]);
});

test("a deleted set's picture stays until the last game that shows it is deleted", async () => {
  const { database, url } = await serveSummit();
  const picture = await openLibrary(database).addPicture(PNG);
  const set = await newSet(url, [{ ...questionsOf(1)[0], picture }]);
  const play = () => asHost(url, 'games', { setId: set.id });
  const games = [await play(), await play()];
  const statuses = [];
  for (const path of [`sets/${set.id}`, ...games.map(({ id }) => `games/${id}`)]) {
    await asHost(url, path, undefined, 'DELETE');
    statuses.push((await fetch(`${url}api/summit/pictures/${picture}`)).status);
  }
  expect(statuses).toEqual([200, 200, 404]);
});

test('wrong codes from an address keep none of its pupils from coming back, and a bad token learns nothing', async () => {
  const { url } = await serveSummit(undefined, { ...SYSTEM_CLOCK, now: () => 0 });
  const { code } = await newGame(url);
  const knock = (at, entry) => fetch(`${url}api/summit/games/${at}/seat`, posting(entry));
  const { token } = await (await knock(code, { name: 'Ada' })).json();
  const wrong = code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB';
  for (let sent = 0; sent < LIMITS.wrongCodesByAddress.count; sent += 50)
    await Promise.all(Array.from({ length: 50 }, async () => (await knock(wrong, { token: 'x' })).text()));
  const answers = [
    await knock(code, { token }),
    await knock(code, { token: 'x' }),
    await knock(wrong, { token: 'x' }),
    await knock(code, { name: 'Bo' }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 429, 429, 429]);
});
