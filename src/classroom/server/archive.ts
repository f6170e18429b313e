// Lessons as they are stored: a setup, and a log in batches.

import { randomInt, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { ALONE, type Peers } from '../../platform/cluster/peers.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { makeCode } from '../../platform/rooms/codes.ts';
import { giveWay, jsonParts, mapInSlices } from '../../platform/slices.ts';
import { type Database, emptyJournal } from '../../platform/storage/database.ts';
import type { GameSummary } from '../protocol.ts';
import { playOn } from '../rules/apply.ts';
import type { Entry } from '../rules/commands.ts';
import { restore, type Snapshot, withoutPupils } from '../rules/erasure.ts';
import type { Event, Game, PaceName } from '../rules/game.ts';
import type { Pupil } from '../rules/lesson.ts';
import { isDone, type Lesson, newLesson, presentPupils, RULES_VERSION, type Setup } from '../rules/lesson.ts';
import { type LogEnd, LogWriter } from './log-writer.ts';
import { deleteSparePictures } from './spare-pictures.ts';

export interface StoredLesson {
  readonly id: string;
  readonly setup: Setup;
  readonly lesson: Lesson;
  readonly end: LogEnd;
}

/** Between pages the process serves its other games, and shows that it is alive. */
const BATCHES_A_PAGE = 2000;
const BATCHES_A_DELETION = 5000;

/** What the list of games shows, kept beside the log so that listing replays nothing. */
export type Headline = Pick<GameSummary, 'isEnded' | 'pupils' | 'done' | 'dueAt'>;

export const headlineOf = (lesson: Lesson): Headline => ({
  isEnded: lesson.phase === 'ended',
  pupils: lesson.headcount,
  done:
    lesson.pace === 'homework' ? presentPupils(lesson).filter((pupil) => isDone(lesson, pupil)).length : 0,
  dueAt: lesson.dueAt === null ? null : new Date(lesson.dueAt).toISOString(),
});

const headlineRow = ({ isEnded, pupils, done, dueAt }: Headline) => ({
  is_ended: Number(isEnded),
  pupils,
  done,
  due_at: dueAt,
});

/** Whose a game is, and where its pupils and questions come from. */
interface Origin {
  readonly teacher?: string;
  readonly classId?: string | undefined;
  readonly setId?: string | undefined;
}

interface Filter extends Omit<Origin, 'setId'> {
  readonly id?: string;
  readonly code?: string;
}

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

  async create(setup: Setup, origin: Origin = {}): Promise<GameSummary> {
    const [id, code, createdAt] = [randomUUID(), makeCode(randomInt), new Date().toISOString()];
    if (await this.idOf(code)) return this.create(setup, origin);
    const { title, pace = 'race' } = setup;
    const { teacher = '', classId = null, setId = null } = origin;
    const headline = headlineOf(newLesson(this.#game, setup));
    const written = (await mapInSlices(jsonParts(setup), String)).join('');
    await this.#database.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('summit_games')
        .values({
          id,
          code,
          title,
          created_at: createdAt,
          ...headlineRow(headline),
          pace,
          teacher,
          class_id: classId,
          set_id: setId,
          rules_version: RULES_VERSION,
        })
        .execute();
      await transaction.insertInto('summit_setups').values({ game_id: id, setup: written }).execute();
      await giveWay();
    });
    return { id, code, title, createdAt, pace, classId, setId, ...headline };
  }

  /** Newest first. */
  async list({ id, code, teacher, classId }: Filter = {}): Promise<GameSummary[]> {
    const wanted = Object.entries({ id, code, teacher, class_id: classId }).filter(
      ([, value]) => value !== undefined,
    );
    const rows = await this.#database
      .selectFrom('summit_games')
      .select(['id', 'code', 'title', 'created_at as createdAt', 'is_ended', 'pupils', 'pace', 'done'])
      .select(['due_at as dueAt', 'class_id as classId', 'set_id as setId'])
      .where((row) => row.and(Object.fromEntries(wanted)))
      .orderBy('created_at', 'desc')
      .execute();
    // Homework that nobody has opened since it was due has yet to be ended.
    const now = new Date().toISOString();
    return rows.map(({ is_ended, pace, ...summary }) => ({
      pace: pace as PaceName,
      isEnded: is_ended === 1 || (summary.dueAt !== null && summary.dueAt <= now),
      ...summary,
    }));
  }

  async setupOf(id: string): Promise<Setup | undefined> {
    const row = await this.#database
      .selectFrom('summit_setups')
      .select('setup')
      .where('game_id', '=', id)
      .executeTakeFirst();
    return row && JSON.parse(row.setup);
  }

  async setClass(id: string, classId: string): Promise<void> {
    await this.#database
      .updateTable('summit_games')
      .set({ class_id: classId })
      .where('id', '=', id)
      .execute();
  }

  async idOf(code: string): Promise<string | undefined> {
    return (
      await this.#database.selectFrom('summit_games').select('id').where('code', '=', code).executeTakeFirst()
    )?.id;
  }

  /** Makes the game this process's, unless a living one has it. Undefined if there is no such game. */
  async claim(id: string): Promise<'mine' | 'taken' | undefined> {
    if (await this.ownership.claim(id)) return 'mine';
    return (await this.list({ id })).length > 0 ? 'taken' : undefined;
  }

  /** Rebuilds a game from its log. `onEvents` hears the whole feed. */
  async replay(id: string, onEvents?: (events: readonly Event[]) => void): Promise<StoredLesson | undefined> {
    const row = await this.#database
      .selectFrom('summit_games')
      .innerJoin('summit_setups', 'game_id', 'id')
      .select(['setup', 'snapshot', 'rules_version'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    // In a rolling upgrade, asking again finds a process that can.
    if (row.rules_version > RULES_VERSION) throw new HttpRefusal(503, say.newerGame);
    await giveWay();
    const setup: Setup = JSON.parse(row.setup);
    const snapshot: Snapshot | null = JSON.parse(row.snapshot ?? 'null');
    const fresh = newLesson(this.#game, setup, row.rules_version);
    const lesson = snapshot ? restore(fresh, snapshot) : fresh;
    for (const event of onEvents && snapshot ? snapshot.history : []) onEvents?.([event]);
    for (let end = { length: 0, last: -1 }; ; await giveWay()) {
      const { log, last, isFull } = await this.#pageAfter(id, end.last);
      playOn(lesson, log, onEvents);
      end = { length: end.length + log.length, last };
      if (!isFull) return { id, setup, lesson, end };
    }
  }

  /** The database joins the batches, since to hand over a row costs more than to replay it. */
  async #pageAfter(id: string, after: number): Promise<{ log: Entry[]; last: number; isFull: boolean }> {
    const batches = this.#database
      .selectFrom('summit_log')
      .select(['position', 'entries'])
      .where('game_id', '=', id)
      .where('position', '>', after)
      .orderBy('position')
      .limit(BATCHES_A_PAGE);
    const { joined, last, count } = await this.#database
      .selectFrom(batches.as('batches'))
      .select(({ fn }) => [
        sql<string | null>`string_agg(entries, ',' order by position)`.as('joined'),
        fn.max<number | null>('position').as('last'),
        fn.countAll().as('count'),
      ])
      .executeTakeFirstOrThrow();
    const log = (JSON.parse(`[${joined ?? ''}]`) as Entry[][]).flat();
    return { log, last: last ?? after, isFull: Number(count) === BATCHES_A_PAGE };
  }

  /** With all its events but the routine ones. */
  async replayWithFeed(id: string): Promise<(StoredLesson & { events: Event[] }) | undefined> {
    const events: Event[] = [];
    const stored = await this.replay(id, (more) => {
      for (const event of more) if (!this.#game.routineEvents.includes(event.type)) events.push(event);
    });
    return stored && { ...stored, events };
  }

  /** For a game that this process owns and has closed. */
  async erase(id: string, isErased: (pupil: Pupil) => boolean): Promise<void> {
    const stored = await this.replayWithFeed(id);
    const ids = stored?.lesson.pupils.filter(isErased).map((pupil) => pupil.id) ?? [];
    if (!stored || ids.length === 0) return;
    const snapshot = JSON.stringify(withoutPupils(stored.lesson, stored.setup, stored.events, ids));
    await this.#database.transaction().execute(async (transaction) => {
      await transaction
        .updateTable('summit_games')
        .set(headlineRow(headlineOf(stored.lesson)))
        .where('id', '=', id)
        .execute();
      await transaction.updateTable('summit_setups').set({ snapshot }).where('game_id', '=', id).execute();
      await transaction.deleteFrom('summit_log').where('game_id', '=', id).execute();
      await transaction.deleteFrom('summit_marks').where('game_id', '=', id).execute();
    });
    await emptyJournal(this.#database);
  }

  /** False if the game is no longer this process's. It uses no transaction, so a process that freezes here holds no lock. */
  async append(id: string, end: LogEnd, entries: readonly Entry[], headline?: Headline): Promise<boolean> {
    const isStored = await this.#writer.append(id, end, entries);
    if (isStored && headline) {
      await this.ownership.updateOwn(id).set(headlineRow(headline)).execute();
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
      await transaction.deleteFrom('summit_marks').where('game_id', '=', id).execute();
      await deleteSparePictures(transaction);
    });
    await giveWay();
    await emptyJournal(this.#database);
  }
}
