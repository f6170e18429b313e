// One server to a data folder. The lock is the operating system's, taken through SQLite, so it goes with its
// process however that ends, and holds while the process sleeps. A lock file with a time-out does neither.

import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { attempt } from '../attempt.ts';
import { inHome } from './home.ts';
import { sqliteEngine } from './sqlite.ts';

/** A file of its own, since POSIX drops a process's lock when it closes that file anywhere. */
const addressFile = () => inHome('server.address');

/** Says where the lock's holder listens, for whoever is refused. */
export function recordAddress(url: string): void {
  // A server on a full disk can still give its reports.
  attempt(() => writeFileSync(addressFile(), url));
}

export const recordedAddress = (): string =>
  printable(attempt(() => readFileSync(addressFile(), 'utf8').trim()) ?? '');

/** Its message completes a sentence. */
export class FolderInUse extends Refusal {}

let lockedPath: string | undefined;

/** Until the process ends. */
export async function lockFolder(): Promise<void> {
  const path = inHome('server.lock');
  if (lockedPath === path) return;
  // Its thread is never stopped, and keeps the file open.
  const { database } = sqliteEngine(path);
  try {
    for (const step of ['pragma busy_timeout = 0', 'pragma journal_mode = off', 'begin exclusive'])
      await sql.raw(step).execute(database);
  } catch (error) {
    await database.destroy();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    const address = recordedAddress();
    throw new FolderInUse(
      `a Gauntlet server is already running on this data folder${address && `, at ${address}`} (stop that one first)`,
    );
  }

  lockedPath = path;
  recordAddress('');
}
