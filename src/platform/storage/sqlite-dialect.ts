// SQLite on a thread of its own, so that no wait for the disk holds up a game.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import pLimit from 'p-limit';
import { answerQueries, type Outcome, type Query, type ThreadData } from './sqlite-thread.ts';

const CODE_NAMES: Readonly<Record<number, string>> = {
  5: 'SQLITE_BUSY',
  8: 'SQLITE_READONLY',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  26: 'SQLITE_NOTADB',
  778: 'SQLITE_IOERR_WRITE',
  1034: 'SQLITE_IOERR_FSYNC',
  4874: 'SQLITE_IOERR_SHMSIZE',
};

/** libsql aborts the whole process on a value that it cannot bind, so none may reach it. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Date) return value.toISOString();
  if (value === null || typeof value === 'string' || value instanceof Uint8Array || Number.isFinite(value))
    return value;
  throw new TypeError(`The database cannot store this ${typeof value}.`);
}

/** Bytes come back as a Buffer, as they do from other drivers. */
function wrapBytes(row: unknown): void {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (value instanceof ArrayBuffer || value instanceof Uint8Array)
      columns[name] = Buffer.from(value as Uint8Array);
  }
}

function threadDriver(path: string): Driver {
  const workerData: ThreadData = { path, origin: import.meta.filename };
  let thread: Worker;
  const [oneQueryAtATime, oneUserAtATime] = [pLimit(1), pLimit(1)];
  let release = () => {};

  async function ask<Row>(query: Query): Promise<QueryResult<Row>> {
    thread.ref();
    thread.postMessage(query);
    const [outcome] = (await once(thread, 'message').finally(() => thread.unref())) as [Outcome];
    if ('rows' in outcome) {
      outcome.rows.forEach(wrapBytes);
      return outcome as QueryResult<Row>;
    }
    const { message, code = 0 } = outcome;
    // The low byte is the kind of fault.
    throw Object.assign(new Error(message), { code: CODE_NAMES[code] ?? CODE_NAMES[code & 0xff] });
  }

  const connection: DatabaseConnection = {
    executeQuery: async <Row>({ sql, parameters }: CompiledQuery) => {
      const query: Query = [sql, parameters.map(bindable)];
      return oneQueryAtATime(() => ask<Row>(query));
    },
    async *streamQuery(query) {
      yield await connection.executeQuery(query);
    },
  };
  const run = async (sql: string) => void (await connection.executeQuery(CompiledQuery.raw(sql)));

  return {
    async init() {
      thread = new Worker(`(${answerQueries})()`, { eval: true, workerData, execArgv: ['--no-warnings'] });
    },
    acquireConnection: () =>
      new Promise((granted) => {
        const hold = (released: (value?: never) => void) => {
          release = released;
          granted(connection);
        };
        void oneUserAtATime(() => new Promise(hold));
      }),
    releaseConnection: async () => release(),
    beginTransaction: () => run('begin'),
    commitTransaction: () => run('commit'),
    // On a full disk SQLite has rolled back already.
    rollbackTransaction: () => run('rollback').catch(() => {}),
    destroy: () =>
      oneUserAtATime(async () => {
        thread.ref();
        thread.postMessage('close');
        await once(thread, 'exit');
      }),
  };
}

/** SQLite can roll a change of schema back. Told so, Kysely applies migrations all or not at all. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const sqliteDialect = (path: string): Dialect => ({
  createDriver: () => threadDriver(path),
  createAdapter: () => new AtomicAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (database) => new SqliteIntrospector(database),
});
