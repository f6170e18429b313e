import { chmodSync, copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { closeDatabase, openDatabase } from '../../src/platform/storage/database.ts';
import { entriesOf, storedReplay } from '../../src/shell/leaderboard/server/scores.ts';
import { execute, expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';

const RELEASED = 'test/fixtures/format-1/server.sqlite';

const MATCH = {
  id: 'a',
  ended_at: '2026-01-02T03:04:05.000Z',
  duration_ms: 61_000,
  ending: 'exit',
  moves: 402,
};

async function opened(path = join(scratchFolder(), 'new', 'server.sqlite')) {
  const database = await openDatabase(path);
  onTestFinished(() => database.destroy());
  return database;
}

test('a new database needs no set-up, and once closed its one file holds everything', async () => {
  const folder = scratchFolder();
  const database = await openDatabase(join(folder, 'deep', 'first.sqlite'));
  expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([{ journal_mode: 'wal' }]);
  expect((await sql`pragma busy_timeout`.execute(database)).rows).toEqual([{ timeout: 2000 }]);
  expect((await sql`pragma fullfsync`.execute(database)).rows).toEqual([{ fullfsync: 1 }]);
  await database.insertInto('maze_matches').values(MATCH).execute();
  await closeDatabase(database);
  copyFileSync(join(folder, 'deep', 'first.sqlite'), join(folder, 'copy.sqlite'));
  const copy = await opened(join(folder, 'copy.sqlite'));
  expect(await copy.selectFrom('maze_matches').selectAll().execute()).toEqual([MATCH]);
});

test('a database of the released format opens whole, and its replays still play', async () => {
  const home = scratchFolder();
  copyFileSync(RELEASED, join(home, 'server.sqlite'));
  const database = await opened(join(home, 'server.sqlite'));
  expect(await database.selectFrom('maze_matches').selectAll().execute()).toMatchObject([MATCH]);
  const entries = await entriesOf(database, { game: 'runner', day: '2026-01-02' });
  expect(entries).toMatchObject([
    { rank: 1, name: 'Zoë', pace: 70 },
    { rank: 2, name: 'Runner 1', pace: 100 },
  ]);
  for (const { id, score, distance, coins, ticks } of entries) {
    writeFileSync(join(home, 'run.json'), gunzipSync(await storedReplay(database, 'runner', id)));
    const verdict = jsonLines(await gauntlet(home, 'replay', 'verify', 'run.json', '--json'));
    expect(verdict).toMatchObject([{ valid: true, ticks, outcome: { score, distance, coins } }]);
  }
});

test('values that would abort libsql are converted or thrown back', async () => {
  const database = await opened();
  const echo = async (value) => (await sql`select ${value} as value`.execute(database)).rows[0].value;
  expect(await echo(true)).toBe(1);
  expect(await echo(null)).toBe(null);
  expect(await echo(new Date(0))).toBe('1970-01-01T00:00:00.000Z');
  expect(await echo(Buffer.from('bytes'))).toEqual(Buffer.from('bytes'));
  expect(await echo(new Uint8Array([1, 2, 3]).subarray(1))).toEqual(Buffer.from([2, 3]));
  expect(await echo('half \ud83d')).toBe('half \ufffd');
  for (const value of [undefined, {}, Number.NaN, Symbol()]) await expect(echo(value)).rejects.toThrow();
});

/** In a process of its own, since libsql lets go of a file only when it is collected. */
async function alter(path, statement) {
  const script = 'new (require("libsql"))(process.argv[1]).exec(process.argv[2])';
  expect((await execute(process.execPath, ['-e', script, path, statement])).status).toBe(0);
}

const SPOILED = {
  'from a newer release': [
    /newer Gauntlet/,
    (path) => alter(path, "insert into kysely_migration values ('999', '')"),
  ],
  'of another program': [/not Gauntlet's/, (path) => alter(path, 'drop table kysely_migration')],
  'that is not one': [/is damaged/, (path) => writeFileSync(path, 'Dear diary. '.repeat(500))],
  'that is cut off': [/is damaged/, (path) => truncateSync(path, 10_000)],
  'with a spoiled page': [
    /is damaged/,
    (path) => writeFileSync(path, readFileSync(path).fill(7, 20_480, 24_576)),
  ],
  'in a read-only folder': [/read-only/, (_path, home) => chmodSync(home, 0o555)],
};

test.for(Object.keys(SPOILED))('a database %s stops the server, and nothing changes', async (kind) => {
  const [cause, spoil] = SPOILED[kind];
  const home = scratchFolder();
  const path = join(home, 'server.sqlite');
  copyFileSync(RELEASED, path);
  await spoil(path, home);
  const contents = () => readdirSync(home).map((name) => [name, readFileSync(join(home, name), 'base64')]);
  const before = contents();
  const result = await gauntlet(home, 'serve', '--port', '0');
  chmodSync(home, 0o755);
  expectOneSentence(result, 2, cause);
  expect(contents()).toEqual(before);
});
