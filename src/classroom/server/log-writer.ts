// Adds batches to games' logs, those of many games in one commit. It is also the fence between owners: a batch
// goes in only while its game is this process's, and only straight after the last batch that its writer knows.
import { type RawBuilder, sql } from 'kysely';
import { Counter, Histogram } from 'prom-client';
import type { Database } from '../../platform/storage/database.ts';
import type { Entry } from '../rules/commands.ts';

export interface LogEnd {
  /** How many entries there are. */
  readonly length: number;
  /** The position of the last batch; -1 if there is none. */
  readonly last: number;
}

type Fence = (idColumn: string) => RawBuilder<boolean>;

interface Batch {
  readonly id: string;
  readonly end: LogEnd;
  readonly entries: string;
  settle(isStored: Promise<boolean>): void;
}

/** Well within the parameters that either database takes in one statement. */
const MOST_BATCHES = 500;

const commands = new Counter({
  name: 'gauntlet_summit_commands_total',
  help: 'Answers and other commands stored.',
});
const commits = new Histogram({
  name: 'gauntlet_summit_commit_seconds',
  help: 'Time to commit a group of commands.',
  buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
});

export class LogWriter {
  readonly #database: Database;
  readonly #owns: Fence;
  readonly #waiting: Batch[] = [];
  #isWriting = false;

  constructor(database: Database, owns: Fence) {
    this.#owns = owns;
    this.#database = database;
  }

  /**
   * It is false if the game has passed to another process or its log ends elsewhere, as after a failover. It
   * rejects if that cannot be told; writing the same batch again is then safe. A game has one batch at a time.
   */
  async append(id: string, end: LogEnd, entries: readonly Entry[]): Promise<boolean> {
    const isStored = await new Promise<boolean>((settle) => {
      this.#waiting.push({ id, end, entries: JSON.stringify(entries), settle });
      if (!this.#isWriting) void this.#writeAll();
    });
    if (isStored) commands.inc(entries.length);
    return isStored;
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      // The other games of this turn of the event loop share the commit.
      await new Promise((resolve) => setImmediate(resolve));
      const group = this.#waiting.splice(0, MOST_BATCHES);
      const inserted = this.#insert(group);
      for (const batch of group)
        batch.settle(inserted.then((ids) => ids.has(batch.id) || this.#isThere(batch)));
      await inserted.catch(() => {});
    }
    this.#isWriting = false;
  }

  async #insert(group: readonly Batch[]): Promise<Set<string>> {
    const stopTimer = commits.startTimer();
    const rows = group.map(
      ({ id, end, entries }) =>
        sql`(${id}, cast(${end.length} as integer), ${entries}, cast(${end.last} as integer))`,
    );
    const result = await sql<{ game_id: string }>`
      insert into summit_log (game_id, position, entries)
      select column1, column2, column3 from (values ${sql.join(rows)}) as batches
      where ${this.#owns('column1')}
        and coalesce((select max(position) from summit_log where game_id = column1), -1) = column4
      on conflict do nothing returning game_id`.execute(this.#database);
    stopTimer();
    return new Set(result.rows.map((row) => row.game_id));
  }

  /** An earlier try may have gone in, though its answer never came back. */
  async #isThere({ id, end, entries }: Batch): Promise<boolean> {
    const row = await this.#database
      .selectFrom('summit_log')
      .select('entries')
      .where('game_id', '=', id)
      .where('position', '=', end.length)
      .where(this.#owns('game_id'))
      .executeTakeFirst();
    return row?.entries === entries;
  }
}
