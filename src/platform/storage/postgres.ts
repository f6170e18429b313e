import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { Pool } from 'pg';
import { NETWORK_CAUSES } from '../service-url.ts';
import { type Database, DatabaseAway, type Engine } from './engine.ts';

const CONNECTIONS = 8;
const CONNECT_MS = 3000;
/** A connection that is silent for this long is cut, so that none waits for a machine that has gone. */
const SILENCE_MS = 20_000;
/** So that a process that freezes in a transaction does not keep its locks. */
const IDLE_TRANSACTION_MS = 5000;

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
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    stream: watchedSocket,
  });
  // A lost connection also fails its query, if it has one. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const connect = () =>
    pool.connect().catch((cause: Error) => {
      // pg gives its own time limit no code.
      throw new DatabaseAway(/timeout/.test(cause.message) ? { code: 'ETIMEDOUT' } : cause);
    });
  const database: Database = new Kysely({
    dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }),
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
    },
  };
}
