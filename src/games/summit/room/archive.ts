// Games as they are stored: a setup, and a log in batches.
import { randomInt, randomUUID } from 'node:crypto';
import { Refusal } from '../../../core/refusal.ts';
import { makeCode } from '../../../platform/rooms/codes.ts';
import { type Database, emptyJournal } from '../../../platform/storage/database.ts';
import type { GameSummary } from '../protocol.ts';
import type { Entry } from '../rules/commands.ts';
import { type Setup, SUMMIT_RULES_VERSION } from '../rules/state.ts';

export interface StoredGame {
  readonly id: string;
  readonly setup: Setup;
  readonly log: readonly Entry[];
}

/** What the list of games shows, kept beside the log so that listing replays nothing. */
export type Headline = Pick<GameSummary, 'isEnded' | 'pupils'>;

export class Archive {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async create(setup: Setup): Promise<GameSummary> {
    const [id, code, createdAt] = [randomUUID(), makeCode(randomInt), new Date().toISOString()];
    if (await this.idOf(code)) return this.create(setup);
    const { title } = setup;
    await this.#database
      .insertInto('summit_games')
      .values({
        id,
        code,
        title,
        created_at: createdAt,
        is_ended: 0,
        pupils: 0,
        rules_version: SUMMIT_RULES_VERSION,
        setup: JSON.stringify(setup),
      })
      .execute();
    return { id, code, title, createdAt, isEnded: false, pupils: 0 };
  }

  /** Newest first. */
  async list(): Promise<GameSummary[]> {
    const rows = await this.#database
      .selectFrom('summit_games')
      .select(['id', 'code', 'title', 'created_at as createdAt', 'is_ended', 'pupils'])
      .orderBy('created_at', 'desc')
      .execute();
    return rows.map(({ is_ended, ...summary }) => ({ ...summary, isEnded: is_ended === 1 }));
  }

  async idOf(code: string): Promise<string | undefined> {
    return (
      await this.#database.selectFrom('summit_games').select('id').where('code', '=', code).executeTakeFirst()
    )?.id;
  }

  async read(id: string): Promise<StoredGame | undefined> {
    const game = await this.#database
      .selectFrom('summit_games')
      .select(['setup', 'rules_version'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!game) return undefined;
    if (game.rules_version > SUMMIT_RULES_VERSION)
      throw new Refusal('That game comes from a newer Gauntlet: update to open it.');
    const batches = await this.#database
      .selectFrom('summit_log')
      .select('entries')
      .where('game_id', '=', id)
      .orderBy('position')
      .execute();
    return {
      id,
      setup: JSON.parse(game.setup),
      log: batches.flatMap(({ entries }): Entry[] => JSON.parse(entries)),
    };
  }

  /** `position` is how many entries came before. Writing the same batch again changes nothing. */
  async append(id: string, position: number, entries: readonly Entry[], headline?: Headline): Promise<void> {
    const insert = (into: Database) =>
      into
        .insertInto('summit_log')
        .values({ game_id: id, position, entries: JSON.stringify(entries) })
        .onConflict((conflict) => conflict.columns(['game_id', 'position']).doNothing())
        .execute();
    if (!headline) return void (await insert(this.#database));
    await this.#database.transaction().execute(async (transaction) => {
      await insert(transaction);
      await transaction
        .updateTable('summit_games')
        .set({ is_ended: Number(headline.isEnded), pupils: headline.pupils })
        .where('id', '=', id)
        .execute();
    });
  }

  async delete(id: string): Promise<void> {
    await this.#database.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('summit_log').where('game_id', '=', id).execute();
      await transaction.deleteFrom('summit_games').where('id', '=', id).execute();
    });
    await emptyJournal(this.#database);
  }
}
