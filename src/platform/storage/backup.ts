// Whole copies of the SQLite database, and putting one back. A plain copy of its file lacks what is still in the
// journal beside it, and a journal that is left there is replayed over whatever file takes its place.
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { Refusal } from '../../core/refusal.ts';
import { databasePlace, requireOurs } from './database.ts';
import { fileRefusal, prepareToWrite, requireWritable } from './files.ts';
import { lockFolder } from './folder-lock.ts';
import { sqliteEngine } from './sqlite.ts';

const JOURNALS = ['-wal', '-shm', '-journal'];

const ON_POSTGRES = {
  backup: 'back it up with: pg_dump --format=custom "$DATABASE_URL" > gauntlet.dump',
  restore:
    'stop every process, and fill an empty database with: pg_restore --no-owner --dbname "$DATABASE_URL" < gauntlet.dump',
};

function sqlitePath(action: keyof typeof ON_POSTGRES): string {
  const place = databasePlace();
  if (typeof place === 'string') return place;
  throw new Refusal(`DATABASE_URL names a PostgreSQL database, so ${ON_POSTGRES[action]}.`);
}

/** Copies a sound database of ours, as of one moment, to a draft beside `to`. `finish` gives that its name. */
async function copyDatabase<Result>(
  from: string,
  to: string,
  failure: string,
  finish: (draft: string) => Result | Promise<Result>,
): Promise<Result> {
  const draft = join(dirname(to), `.gauntlet-${process.pid}-${Date.now()}.tmp`);
  const { database, tableNames, causes } = sqliteEngine(from);
  try {
    // SQLite would make a file that is not there.
    if (!statSync(from).isFile()) throw new Error('it is not a file');
    await requireOurs(database, await tableNames());
    // Private, since it holds pupils' answers.
    const file = openSync(draft, 'wx', 0o600);
    await sql`vacuum into ${draft}`
      .execute(database)
      .then(() => fsyncSync(file))
      .finally(() => closeSync(file));
    return await finish(draft);
  } catch (error) {
    const { code = '', message, syscall } = error as NodeJS.ErrnoException;
    if (syscall)
      throw syscall === 'stat' ? fileRefusal('read', from, error) : fileRefusal('write', to, error);
    const isSpoiled = code === 'SQLITE_NOTADB' || code === 'SQLITE_CORRUPT';
    throw new Refusal(
      `${failure}: ${isSpoiled ? 'it is damaged, or is not a database' : (causes[code] ?? message)}.`,
    );
  } finally {
    for (const suffix of ['', ...JOURNALS]) rmSync(draft + suffix, { force: true });
    await database.destroy();
  }
}

/** Safe while a server runs. It writes over nothing. */
export async function backUp(file: string): Promise<void> {
  const path = sqlitePath('backup');
  if (!existsSync(path)) throw new Refusal(`There is nothing to back up: no server has made ${path} yet.`);
  requireWritable(file);
  if (statSync(file, { throwIfNoEntry: false })?.size) {
    throw new Refusal(`${file} already exists, so give the backup another name.`);
  }
  await copyDatabase(path, resolve(file), `Cannot back up ${path}`, (draft) => renameSync(draft, file));
}

/** Copies a backup to `to` if `restore` would take it, and refuses it if not. */
export const vetBackup = (file: string, to: string): Promise<void> =>
  copyDatabase(file, to, `Cannot restore ${file}`, (draft) => renameSync(draft, to));

/** As one file if it can be opened, and else with its journals. Returns its new path. */
async function setAside(path: string): Promise<string> {
  const kept = path.replace(/sqlite$/, `replaced-${new Date().toISOString().replace(/[:.]/g, '-')}.sqlite`);
  const { database } = sqliteEngine(path);
  try {
    await sql`pragma journal_mode = delete`.execute(database);
  } catch (error) {
    // Such as a server of the first release, which takes no lock.
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') {
      throw new Refusal(`another program has ${path} open (stop that one first)`);
    }
  } finally {
    await database.destroy();
  }
  for (const suffix of ['', ...JOURNALS])
    if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
  return kept;
}

/** Returns where the database that it replaced is kept, if there was one. */
export async function restore(file: string): Promise<string | undefined> {
  const path = sqlitePath('restore');
  if (resolve(file) === path)
    throw new Refusal(`${file} is the server's own database, so name a backup of it.`);
  prepareToWrite(path);
  return copyDatabase(resolve(file), path, `Cannot restore ${file}`, async (draft) => {
    await lockFolder();
    const kept = existsSync(path) ? await setAside(path) : undefined;
    for (const suffix of JOURNALS) rmSync(path + suffix, { force: true });
    renameSync(draft, path);
    return kept;
  });
}
