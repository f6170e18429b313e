// The storage tests run on SQLite, and again on the PostgreSQL server that GAUNTLET_TEST_POSTGRES names.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { query } from './services.js';

const POSTGRES = process.env.GAUNTLET_TEST_POSTGRES;

export const isOnPostgres = Boolean(POSTGRES);

/** The address of a database of this name, which is made if it is not there. */
export async function databaseOn(server, name) {
  const known = await query(server, 'select from pg_database where datname = $1', [name]);
  if (known.length === 0) await query(server, `create database ${name}`);
  return new URL(name, server);
}

/** The database that goes with a data folder. */
export const placeFor = async (home) =>
  POSTGRES
    ? databaseOn(POSTGRES, `home_${createHash('sha1').update(home).digest('hex')}`)
    : join(home, 'server.sqlite');

/** It also keeps the tests away from any database or Redis of the developer's own. */
export const storageFor = async (home) => ({
  GAUNTLET_HOME: home,
  DATABASE_URL: POSTGRES ? String(await placeFor(home)) : '',
  REDIS_URL: '',
});
