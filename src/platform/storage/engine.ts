import type { Kysely } from 'kysely';
import * as say from '../../messages/compiled/codes/server.ts';
import type { Coded } from '../../messages/format.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** What differs between one kind of database and another, as it is opened. */
export interface Engine {
  /** For messages. It holds no password. */
  readonly name: string;
  readonly database: Database;
  /** Only reads. It throws if the database is damaged. */
  tableNames(): Promise<string[]>;
  /** Called once the database is known to be ours. */
  prepare(): Promise<void>;
  /** Error codes in plain words. */
  readonly causes: Readonly<Record<string, string>>;
}

/** No connection could be had. It may well be back soon. */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    super(say.databaseAway.text, { cause });
  }
}

const DISK_FAULTS: Readonly<Record<string, Coded>> = {
  SQLITE_FULL: say.diskFull,
  SQLITE_IOERR_WRITE: say.diskUnwritable,
  SQLITE_IOERR_FSYNC: say.diskUnwritable,
  SQLITE_IOERR_SHMSIZE: say.diskUnwritable,
  '53100': say.diskFull,
};

/** What to tell a user, if either database failed because of its disk. */
export const diskFault = (error: unknown): Coded | undefined =>
  DISK_FAULTS[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
