// The only file that touches an SQLite driver: Node's own where it has one, and libsql on Node 20.
import type { QueryResult } from 'kysely';

export interface ThreadData {
  readonly path: string;
  /** Where `libsql` is to be looked for from. */
  readonly origin: string;
}

export type Query = readonly [sql: string, values: readonly unknown[]];

/** `code` is SQLite's extended result code. */
export type Outcome = QueryResult<unknown> | { readonly message: string; readonly code: number | undefined };

/** What the two drivers have in common. */
interface File {
  exec(sql: string): void;
  close(): void;
  prepare(sql: string): {
    columns(): unknown[];
    all(...values: unknown[]): Record<string, unknown>[];
    run(...values: unknown[]): { changes: number };
  };
}

/** Runs on a thread of its own, from its source text, so it must use nothing from outside itself. */
export function answerQueries(): void {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { path, origin } = workerData as ThreadData;
  const own = process.getBuiltinModule('node:sqlite') as
    | { DatabaseSync: new (path: string) => File }
    | undefined;
  let file: File | undefined;

  function open(): File {
    const Driver =
      own?.DatabaseSync ?? process.getBuiltinModule('node:module').createRequire(origin)('libsql');
    const opened: File = new Driver(path);
    // Or it would fail at once while a backup held the file.
    opened.exec('pragma busy_timeout = 2000');
    return opened;
  }

  const MOST_KEPT = 100;
  const kept = new Map<string, ReturnType<File['prepare']>>();

  /** Preparing costs more than most queries do. A pragma acts as it is prepared, and other statements may change a table. */
  function prepared(sql: string) {
    file ??= open();
    const isRoutine = /^\s*(select|insert|update|delete|begin|commit)\b/.test(sql);
    if (!isRoutine || kept.size >= MOST_KEPT) kept.clear();
    const statement = kept.get(sql) ?? file.prepare(sql);
    if (isRoutine) kept.set(sql, statement);
    return statement;
  }

  function answer([sql, values]: Query): Outcome {
    try {
      const statement = prepared(sql);
      // libsql takes a lone object for named parameters, so it is given one list, and its bytes as a Buffer.
      const bound = own
        ? values
        : [values.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value))];
      if (statement.columns().length > 0) return { rows: statement.all(...bound) };
      return { rows: [], numAffectedRows: BigInt(statement.run(...bound).changes) };
    } catch (error) {
      kept.delete(sql);
      const { message, errcode, rawCode } = error as Error & { errcode?: number; rawCode?: number };
      return { message, code: errcode ?? rawCode };
    }
  }

  parentPort?.on('message', (query: Query | 'close') => {
    if (query !== 'close') return parentPort.postMessage(answer(query));
    file?.close();
    parentPort.close();
  });
}
