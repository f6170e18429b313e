import type { Kysely } from 'kysely';
import * as say from '../../messages/compiled/codes/server.ts';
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
