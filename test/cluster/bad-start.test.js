import { once } from 'node:events';
import { createServer } from 'node:net';
import { beforeAll, expect, inject, test } from 'vitest';
import { closeDatabase, openDatabase } from '../../src/platform/storage/database.ts';
import { execute, expectOneSentence, scratchFolder } from '../support/command.js';
import { databaseOn } from '../support/databases.js';
import { startServer } from '../support/served.js';
import { freePort, PASSWORD, query, startRedis } from '../support/services.js';

const postgres = inject('postgres');
let redis;
let closedPort;
let mute;

beforeAll(async () => {
  [redis, closedPort] = await Promise.all([startRedis(), freePort()]);
  mute = createServer((socket) => socket.resume().on('error', () => {})).listen(0, '127.0.0.1');
  await once(mute, 'listening');
  return () => Promise.all([redis.stop(), mute.close()]);
});

const changed = (url, parts) => Object.assign(new URL(url), parts).href;

async function migrated(database, statement) {
  await closeDatabase(await openDatabase(database));
  await query(database, statement);
}

/** Each is given an empty database and a working Redis, and returns what it changes of the environment. */
const FAULTS = {
  'a malformed REDIS_URL': [
    /REDIS_URL must look like redis:/,
    () => ({ REDIS_URL: `:${PASSWORD}@127.0.0.1` }),
  ],
  'a REDIS_URL of another kind': [/REDIS_URL must look like/, (url) => ({ REDIS_URL: url.href })],
  'a malformed DATABASE_URL': [
    /DATABASE_URL must look like postgres:/,
    () => ({ DATABASE_URL: `postgres://a:${PASSWORD}@[` }),
  ],
  'a slash in a password': [
    /percent-encoded/,
    (url) => ({ DATABASE_URL: `postgres://127.0.0.1:12/${PASSWORD}@${url.host}` }),
  ],
  'a stray % in a password': [/percent-encoded/, () => ({ REDIS_URL: redis.url.replace('@', '%@') })],
  'Redis with no database': [/REDIS_URL needs DATABASE_URL/, () => ({ DATABASE_URL: '' })],
  'no Redis there': [
    /Redis at .*nothing listens/,
    () => ({ REDIS_URL: changed(redis.url, { port: closedPort }) }),
  ],
  'a mute Redis': [
    /does not answer/,
    () => ({ REDIS_URL: changed(redis.url, { port: mute.address().port }) }),
  ],
  'a wrong Redis password': [
    /refuses the user name or password/,
    () => ({ REDIS_URL: redis.url.replace('@', '!@') }),
  ],
  'no database there': [
    /database at .*nothing listens/,
    (url) => ({ DATABASE_URL: changed(url, { port: closedPort }) }),
  ],
  'a mute database': [
    /does not answer/,
    (url) => ({ DATABASE_URL: changed(url, { port: mute.address().port }) }),
  ],
  'a wrong database password': [
    /refuses the user name or password/,
    (url) => ({ DATABASE_URL: url.href.replace('@', '!@') }),
  ],
  'no database of that name': [/create it first/, (url) => ({ DATABASE_URL: `${url}_not` })],
  'a database from a newer release': [
    /newer Gauntlet/,
    (url) => migrated(url, "insert into kysely_migration values ('999', '')"),
  ],
  "another program's database": [/not Gauntlet's/, (url) => query(url, 'create table invoices (id text)')],
  'a Redis whose processes use another database': [
    /use a different one/,
    async (_url, { onTestFinished }) => {
      const DATABASE_URL = (await databaseOn(postgres, 'other')).href;
      const other = await startServer([], { REDIS_URL: redis.url, DATABASE_URL });
      onTestFinished(() => other.stop());
    },
  ],
};

const WHOLE =
  "select database_to_xml(true, false, '')::text as data, (select count(*) from pg_class) as relations";

test.for(Object.keys(FAULTS))(
  '%s stops the start, prints no password and changes nothing',
  async (fault, context) => {
    const [cause, arrange] = FAULTS[fault];
    const database = await databaseOn(postgres, `bad_${Object.keys(FAULTS).indexOf(fault)}`);
    const env = { GAUNTLET_HOME: scratchFolder(), REDIS_URL: redis.url, DATABASE_URL: database.href };
    Object.assign(env, await arrange(database, context));
    const before = await query(database, WHOLE);
    const result = await execute(process.execPath, ['dist/cli/gauntlet.js', 'serve', '--port', '0'], {
      env: { ...process.env, ...env },
    });
    expectOneSentence(result, 2, cause);
    expect(result.stdout + result.stderr).not.toContain(PASSWORD);
    expect(await query(database, WHOLE)).toEqual(before);
  },
);
