// The only file that touches libsql.
import { type Dialect, SqliteAdapter, type SqliteDatabase, SqliteDialect } from 'kysely';
import Libsql from 'libsql';

/** libsql's own is 0: it would fail at once while a backup or a second server held the file. */
const BUSY_TIMEOUT_MS = 2000;

/** libsql aborts the whole process on a value that it cannot bind, so none may reach it. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  if (value === null || typeof value === 'string' || Number.isFinite(value)) return value;
  throw new TypeError(`The database cannot store this ${typeof value}.`);
}

/** Bytes come back as a Buffer, as they do from other drivers. */
function withBuffers(row: unknown): unknown {
  const columns = row as Record<string, unknown>;
  for (const [name, value] of Object.entries(columns)) {
    if (value instanceof ArrayBuffer) columns[name] = Buffer.from(value);
  }
  return columns;
}

/** For statements that return nothing. Unlike one that has prepared any, it lets go of its file when closed. */
export const openBare = (path: string): Pick<Libsql.Database, 'exec' | 'close'> => new Libsql(path);

function connect(path: string): SqliteDatabase {
  const file = new Libsql(path, { timeout: BUSY_TIMEOUT_MS });
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    close: () => file.close(),
    prepare(sql) {
      const statement = file.prepare(sql);
      // Always one array: libsql takes any other lone object for named parameters.
      const all = (values: readonly unknown[]) => statement.all(values.map(bindable)).map(withBuffers);
      return {
        reader: statement.reader,
        all,
        iterate: (values) => all(values).values(),
        run: (values) => statement.run(values.map(bindable)),
      };
    },
  };
}

/** SQLite can roll a change of schema back. Told so, Kysely applies migrations all or not at all. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function libsqlDialect(path: string): Dialect {
  return Object.assign(new SqliteDialect({ database: async () => connect(path) }), {
    createAdapter: () => new AtomicAdapter(),
  });
}
