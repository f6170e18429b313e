import { Kysely, sql } from 'kysely';
import type { Database, Engine } from './engine.ts';
import { sqliteDialect } from './sqlite-dialect.ts';

const DAMAGED =
  'it is damaged, so put a backup in its place with gauntlet serve restore, or move it away to start afresh';
const UNWRITABLE = 'the disk cannot be written to, and may be full';

const CAUSES: Engine['causes'] = {
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_BUSY: 'another program keeps it locked',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR_WRITE: UNWRITABLE,
  SQLITE_IOERR_SHMSIZE: UNWRITABLE,
  SQLITE_READONLY: 'it is read-only',
};

export function sqliteEngine(path: string): Engine {
  const database: Database = new Kysely({ dialect: sqliteDialect(path) });
  return {
    name: path,
    database,
    async tableNames() {
      const check = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database);
      if (check.rows[0]?.quick_check !== 'ok') throw Object.assign(new Error(), { code: 'SQLITE_CORRUPT' });
      const tables = await sql<{ name: string }>`select name from sqlite_master`.execute(database);
      return tables.rows.map(({ name }) => name);
    },
    async prepare() {
      await sql`pragma journal_mode = wal`.execute(database);
      // A commit reaches the disk before it returns, and what is deleted is written over.
      await sql`pragma synchronous = full`.execute(database);
      // On macOS a plain fsync stops at the drive's cache.
      await sql`pragma fullfsync = on`.execute(database);
      await sql`pragma secure_delete = on`.execute(database);
    },
    causes: CAUSES,
  };
}
