// Which processes are alive: those with a row in the database. Each raises a count in its own row, and removes
// any row whose count has stood still while its own rose. No clock is compared, and an outage of the database
// makes nobody look dead.
import { setTimeout as sleep } from 'node:timers/promises';
import { sameData } from '../../core/hash.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Database } from '../storage/database.ts';
import type { Server } from '../storage/tables.ts';
import type { Endpoint } from './peers.ts';

export const BEAT_MS = 500;
const MISSED_BEATS = 8;
const LATE_BEATS = 2;

/** For a process that serves alone. Rows left by a crash or a backup would own their games for ever. */
export async function clearRoster(database: Database): Promise<void> {
  const read = () => database.selectFrom('servers').select(['id', 'beats']).orderBy('id').execute();
  const before = await read();
  if (before.length === 0) return;
  await sleep(BEAT_MS * MISSED_BEATS);
  if (!sameData(before, await read())) {
    throw new Refusal(
      'Other processes are serving from this database, so give this one their REDIS_URL too.',
    );
  }
  await database.deleteFrom('servers').execute();
}

export class Roster {
  readonly #database: Database;
  readonly #id: string;
  #rows = new Map<string, Server>();
  #sightings = new Map<string, { beats: number; missed: number }>();
  isDraining = false;

  constructor(database: Database, id: string) {
    this.#database = database;
    this.#id = id;
  }

  /** As of the last beat, this one included. */
  get members(): Server[] {
    return [...this.#rows.values()];
  }

  /** Not yet given up for dead, but not worth waiting for. */
  isLate(id: string): boolean {
    return (this.#sightings.get(id)?.missed ?? 0) >= LATE_BEATS;
  }

  async enrol({ host, port }: Endpoint): Promise<void> {
    await this.#database
      .insertInto('servers')
      .values({ id: this.#id, host, port, beats: 0, is_draining: Number(this.isDraining) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    this.#sightings.clear();
    await this.#read();
  }

  async leave(): Promise<void> {
    await this.#database.deleteFrom('servers').where('id', '=', this.#id).execute();
  }

  async find(id: string): Promise<Server | undefined> {
    if (!this.#rows.has(id)) await this.#read();
    return this.#rows.get(id);
  }

  /** Returns the processes that it gave up for dead, or says that this one has been. */
  async beat(): Promise<string[] | 'expelled'> {
    const { numUpdatedRows } = await this.#database
      .updateTable('servers')
      .set((row) => ({ beats: row('beats', '+', 1), is_draining: Number(this.isDraining) }))
      .where('id', '=', this.#id)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return 'expelled';
    await this.#read();
    this.#sightings = new Map(
      this.members.map(({ id, beats }) => {
        const last = this.#sightings.get(id);
        return [id, { beats, missed: last?.beats === beats ? last.missed + 1 : 0 }];
      }),
    );
    const dead: string[] = [];
    for (const [id, { beats, missed }] of this.#sightings) {
      if (missed >= MISSED_BEATS && (await this.#remove(id, beats))) dead.push(id);
    }
    return dead;
  }

  async #remove(id: string, beats: number): Promise<boolean> {
    const { numDeletedRows } = await this.#database
      .deleteFrom('servers')
      .where('id', '=', id)
      .where('beats', '=', beats)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }

  async #read(): Promise<void> {
    const rows = await this.#database.selectFrom('servers').selectAll().execute();
    this.#rows = new Map(rows.map((row) => [row.id, row]));
  }
}
