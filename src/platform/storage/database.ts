import { randomBytes } from 'node:crypto';
import { Migrator, PostgresAdapter, sql } from 'kysely';
import { Refusal } from '../../core/refusal.ts';
import { serviceUrl } from '../service-url.ts';
import { type Database, DatabaseAway, type Engine } from './engine.ts';
import { prepareToWrite } from './files.ts';
import { inHome } from './home.ts';
import { MIGRATIONS } from './migrations.ts';

export type { Database };

const MIGRATION_TABLE = 'kysely_migration';

/** PostgreSQL's address if there is one, and otherwise the path of the SQLite file. */
export const databasePlace = (): URL | string =>
  serviceUrl('DATABASE_URL', ['postgres', 'postgresql']) ?? inHome('server.sqlite');

const engineFor = async (place: URL | string): Promise<Engine> =>
  place instanceof URL
    ? (await import('./postgres.ts')).postgresEngine(place)
    : (await import('./sqlite.ts')).sqliteEngine(place);

/**
 * Opens the server's database, making it or bringing it up to date. One that is refused is left as it was.
 * `vet` may refuse it by its id, which it lacks while it is new.
 */
export async function openDatabase(
  place = databasePlace(),
  vet: (id: string | undefined) => unknown = () => {},
): Promise<Database> {
  if (typeof place === 'string') prepareToWrite(place);
  const engine = await engineFor(place);
  const { database } = engine;
  try {
    const tables = await engine.tableNames();
    if (tables.length > 0) await requireOurs(database, tables);
    await vet(tables.includes('secrets') ? await readSecret(database, 'database id') : undefined);
    await engine.prepare();
    const provider = { getMigrations: async () => MIGRATIONS };
    const migrator = new Migrator({ db: database, provider, migrationTableName: MIGRATION_TABLE });
    const { error } = await migrator.migrateToLatest();
    if (error) throw error;
    return database;
  } catch (error) {
    await database.destroy();
    const { code = '', message } = (
      error instanceof DatabaseAway ? error.cause : error
    ) as NodeJS.ErrnoException;
    throw new Refusal(`Cannot open the database ${engine.name}: ${engine.causes[code] ?? message}.`);
  }
}

export async function requireOurs(database: Database, tables: readonly string[]): Promise<void> {
  if (!tables.includes(MIGRATION_TABLE)) throw new Error("it is not Gauntlet's");
  const applied = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(
    database,
  );
  if (applied.rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new Error('it comes from a newer Gauntlet, so update to open it');
  }
}

type SecretName = 'database id' | 'host key';

const readSecret = async (database: Database, name: SecretName) =>
  (await database.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst())?.value;

export const newSecret = (): string => randomBytes(16).toString('base64url');

/** The first process to ask makes it, and all others get the same. */
export async function sharedSecret(database: Database, name: SecretName): Promise<string> {
  const { value } = await database
    .insertInto('secrets')
    .values({ name, value: newSecret() })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

const isPostgres = (database: Database) => database.getExecutor().adapter instanceof PostgresAdapter;

/** Runs transactions of the same name one at a time, across processes. SQLite runs them all so. */
export function inTurn<Result>(
  database: Database,
  name: string,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  return database.transaction().execute(async (transaction) => {
    if (isPostgres(database)) await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(transaction);
    return work(transaction);
  });
}

/** Ends a select whose rows must not change before its statement commits. In SQLite none can. */
export const forShare = (database: Database) => sql.raw(isPostgres(database) ? 'for share' : '');

/** Moves SQLite's journal into the main file, so that deleted rows are nowhere. A backup under way puts that off. */
export async function emptyJournal(database: Database): Promise<void> {
  if (isPostgres(database)) return;
  await database.connection().execute(async (connection) => {
    const { rows } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection);
    // To wait for a reader would stall the whole server.
    await sql`pragma busy_timeout = 0`.execute(connection);
    // On a full disk the journal stays, and is as safe.
    await sql`pragma wal_checkpoint(truncate)`.execute(connection).catch(() => {});
    await sql`pragma busy_timeout = ${sql.lit(rows[0]?.timeout ?? 0)}`.execute(connection);
  });
}

export async function closeDatabase(database: Database): Promise<void> {
  await emptyJournal(database);
  await database.destroy();
}
