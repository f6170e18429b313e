import { Kysely, Migrator, sql } from 'kysely';
import { Refusal } from '../../core/refusal.ts';
import { prepareToWrite } from './files.ts';
import { inHome } from './home.ts';
import { libsqlDialect } from './libsql-dialect.ts';
import { MIGRATIONS } from './migrations.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

const MIGRATION_TABLE = 'kysely_migration';

const DAMAGED = 'it is damaged, so restore it from a backup or move it away to start afresh';

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_BUSY: 'another program keeps it locked',
  SQLITE_FULL: 'the disk is full',
  SQLITE_READONLY: 'it is read-only',
};

/** Opens the server's database, making it or bringing it up to date. One that is refused is left as it was. */
export async function openDatabase(path = inHome('server.sqlite')): Promise<Database> {
  prepareToWrite(path);
  const database = new Kysely<Tables>({ dialect: libsqlDialect(path) });
  try {
    await requireOurs(database);
    await sql`pragma journal_mode = wal`.execute(database);
    // A commit reaches the disk before it returns, and what is deleted is written over.
    await sql`pragma synchronous = full`.execute(database);
    await sql`pragma secure_delete = on`.execute(database);
    const provider = { getMigrations: async () => MIGRATIONS };
    const migrator = new Migrator({ db: database, provider, migrationTableName: MIGRATION_TABLE });
    const { error } = await migrator.migrateToLatest();
    if (error) throw error;
    return database;
  } catch (error) {
    await database.destroy();
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(`Cannot open the database ${path}: ${CAUSES[code] ?? message}.`);
  }
}

/** Only reads. */
async function requireOurs(database: Database): Promise<void> {
  const check = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database);
  if (check.rows[0]?.quick_check !== 'ok') throw new Error(DAMAGED);
  const tables = await sql<{ name: string }>`select name from sqlite_master`.execute(database);
  if (tables.rows.length === 0) return;
  if (!tables.rows.some(({ name }) => name === MIGRATION_TABLE)) throw new Error("it is not Gauntlet's");
  const applied = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(
    database,
  );
  if (applied.rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new Error('it comes from a newer Gauntlet, so update to open it');
  }
}

/** Leaves everything in the one file: a copy of it is then a whole backup, and deleted rows are nowhere. */
export async function emptyJournal(database: Database): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

export async function closeDatabase(database: Database): Promise<void> {
  await emptyJournal(database);
  await database.destroy();
}
