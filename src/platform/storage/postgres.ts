import { Socket } from 'node:net';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
} from 'kysely';
import { Pool } from 'pg';
import { NETWORK_CAUSES } from '../service-url.ts';
import { type Database, DatabaseAway, type Engine } from './engine.ts';

const CONNECTIONS = 8;
const CONNECT_MS = 3000;
/** A connection that is silent for this long is cut, so that none waits for a machine that has gone. */
const SILENCE_MS = 20_000;
/** So that a process that freezes in a transaction does not keep its locks. */
const IDLE_TRANSACTION_MS = 5000;

// A pooler such as PgBouncer refuses start-up parameters, and shares a session between its clients. So every
// setting and lock lasts for one transaction.
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`;

class PooledDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }
}

/** Kysely's own, so that a release that locks it by session still takes turns with this one. */
const MIGRATION_LOCK = '3853314791062309107';

class PooledAdapter extends PostgresAdapter {
  /** The migrations then run in this transaction, whose end releases the lock. */
  override async acquireMigrationLock(database: Database): Promise<void> {
    await sql.raw(`${BEGIN}; select pg_advisory_xact_lock(${MIGRATION_LOCK})`).execute(database);
  }

  override async releaseMigrationLock(): Promise<void> {}
}

function watchedSocket(): Socket {
  const socket: Socket = new Socket().setTimeout(SILENCE_MS, () => socket.destroy());
  return socket;
}

export function postgresEngine(url: URL): Engine {
  const pool = new Pool({
    connectionString: url.href,
    application_name: 'gauntlet',
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: SILENCE_MS / 2,
    stream: watchedSocket,
  });
  // A lost connection also fails its query, if it has one. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const connect = () =>
    pool.connect().catch((cause: Error) => {
      // pg gives its own time limit no code.
      const isLate = !('code' in cause) && /timeout/.test(cause.message);
      throw new DatabaseAway(isLate ? { code: 'ETIMEDOUT' } : cause);
    });
  const config = { pool: { connect, end: () => pool.end() } };
  const database: Database = new Kysely({
    dialect: Object.assign(new PostgresDialect(config), {
      createDriver: () => new PooledDriver(config),
      createAdapter: () => new PooledAdapter(),
    }),
  });
  return {
    name: `at ${url.host}${url.pathname}`,
    database,
    async tableNames() {
      const query = sql<{
        name: string;
      }>`select tablename as name from pg_tables where schemaname = current_schema()`;
      return (await query.execute(database)).rows.map(({ name }) => name);
    },
    async prepare() {},
    causes: {
      ...NETWORK_CAUSES,
      '28P01': 'it refuses the user name or password',
      '3D000': 'the server has no database of that name, so create it first',
      '42501': 'the user may not create or read its tables',
      '25006': 'it is read-only',
      '53100': 'its disk is full',
    },
  };
}
