// Lessons as they are stored: a setup, and a log in batches.

import { randomInt, randomUUID } from 'node:crypto';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { ALONE, type Peers } from '../../platform/cluster/peers.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { makeCode } from '../../platform/rooms/codes.ts';
import { giveWay, jsonParts, mapInSlices } from '../../platform/slices.ts';
import { type Database, emptyJournal } from '../../platform/storage/database.ts';
import type { GameSummary } from '../protocol.ts';
import { playOn } from '../rules/apply.ts';
import type { Entry } from '../rules/commands.ts';
import type { Event, Game } from '../rules/game.ts';
import { type Lesson, newLesson, RULES_VERSION, type Setup } from '../rules/lesson.ts';
import { type LogEnd, LogWriter } from './log-writer.ts';
import { deleteSparePictures } from './spare-pictures.ts';

export interface StoredLesson {
  readonly id: string;
  readonly lesson: Lesson;
  readonly end: LogEnd;
}

/** Between pages the process serves its other games, and shows that it is alive. */
const BATCHES_A_PAGE = 2000;
const BATCHES_A_DELETION = 5000;

/** What the list of games shows, kept beside the log so that listing replays nothing. */
export type Headline = Pick<GameSummary, 'isEnded' | 'pupils'>;

export class Archive {
  readonly ownership: ReturnType<Peers['ownership']>;
  readonly #database: Database;
  readonly #game: Game;
  readonly #writer: LogWriter;

  constructor(database: Database, game: Game, peers = ALONE) {
    this.ownership = peers.ownership(database);
    this.#game = game;
    this.#database = database;
    this.#writer = new LogWriter(database, this.ownership.owns);
  }

  async create(setup: Setup): Promise<GameSummary> {
    const [id, code, createdAt] = [randomUUID(), makeCode(randomInt), new Date().toISOString()];
    if (await this.idOf(code)) return this.create(setup);
    const { title } = setup;
    const written = (await mapInSlices(jsonParts(setup), String)).join('');
    await this.#database.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('summit_games')
        .values({
          id,
          code,
          title,
          created_at: createdAt,
          is_ended: 0,
          pupils: 0,
          rules_version: RULES_VERSION,
        })
        .execute();
      await transaction.insertInto('summit_setups').values({ game_id: id, setup: written }).execute();
      await giveWay();
    });
    return { id, code, title, createdAt, isEnded: false, pupils: 0 };
  }

  /** Newest first; with an `id`, only that game. */
  async list(id?: string): Promise<GameSummary[]> {
    const rows = await this.#database
      .selectFrom('summit_games')
      .select(['id', 'code', 'title', 'created_at as createdAt', 'is_ended', 'pupils'])
      .$if(id !== undefined, (games) => games.where('id', '=', id ?? ''))
      .orderBy('created_at', 'desc')
      .execute();
    return rows.map(({ is_ended, ...summary }) => ({ ...summary, isEnded: is_ended === 1 }));
  }

  async idOf(code: string): Promise<string | undefined> {
    return (
      await this.#database.selectFrom('summit_games').select('id').where('code', '=', code).executeTakeFirst()
    )?.id;
  }

  /** Makes the game this process's, unless a living one has it. Undefined if there is no such game. */
  async claim(id: string): Promise<'mine' | 'taken' | undefined> {
    if (await this.ownership.claim(id)) return 'mine';
    return (await this.list(id)).length > 0 ? 'taken' : undefined;
  }

  /** Rebuilds a game from its log. `onEvents` hears the whole feed. */
  async replay(id: string, onEvents?: (events: readonly Event[]) => void): Promise<StoredLesson | undefined> {
    const row = await this.#database
      .selectFrom('summit_games')
      .innerJoin('summit_setups', 'game_id', 'id')
      .select(['setup', 'rules_version'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    // In a rolling upgrade, asking again finds a process that can.
    if (row.rules_version > RULES_VERSION) throw new HttpRefusal(503, say.newerGame);
    await giveWay();
    const lesson = newLesson(this.#game, JSON.parse(row.setup), row.rules_version);
    for (let end = { length: 0, last: -1 }; ; await giveWay()) {
      const batches = await this.#database
        .selectFrom('summit_log')
        .select(['position', 'entries'])
        .where('game_id', '=', id)
        .where('position', '>', end.last)
        .orderBy('position')
        .limit(BATCHES_A_PAGE)
        .execute();
      const log = batches.flatMap(({ entries }): Entry[] => JSON.parse(entries));
      playOn(lesson, log, onEvents);
      end = { length: end.length + log.length, last: batches.at(-1)?.position ?? end.last };
      if (batches.length < BATCHES_A_PAGE) return { id, lesson, end };
    }
  }

  /** False if the game is no longer this process's. It uses no transaction, so a process that freezes here holds no lock. */
  async append(id: string, end: LogEnd, entries: readonly Entry[], headline?: Headline): Promise<boolean> {
    const isStored = await this.#writer.append(id, end, entries);
    if (isStored && headline) {
      await this.ownership
        .updateOwn(id)
        .set({ is_ended: Number(headline.isEnded), pupils: headline.pupils })
        .execute();
    }
    return isStored;
  }

  /** Whether there was more than a page. What is left still replays. */
  async #dropLastPage(id: string): Promise<boolean> {
    const pageStart = this.#database
      .selectFrom('summit_log')
      .select('position')
      .where('game_id', '=', id)
      .orderBy('position', 'desc')
      .limit(1)
      .offset(BATCHES_A_DELETION);
    const { numDeletedRows } = await this.#database
      .deleteFrom('summit_log')
      .where('game_id', '=', id)
      .where('position', '>', pageStart)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }

  async delete(id: string): Promise<void> {
    while (await this.#dropLastPage(id)) await giveWay();
    await this.#database.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('summit_games').where('id', '=', id).execute();
      await transaction.deleteFrom('summit_setups').where('game_id', '=', id).execute();
      await transaction.deleteFrom('summit_log').where('game_id', '=', id).execute();
      await deleteSparePictures(transaction);
    });
    await giveWay();
    await emptyJournal(this.#database);
  }
}
