// The host's question sets and their pictures.

import { randomUUID } from 'node:crypto';
import { at } from '../../core/lists.ts';
import { sum } from '../../core/numbers.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/sets.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { giveWay, mapInSlices } from '../../platform/slices.ts';
import type { Database } from '../../platform/storage/database.ts';
import { parseDrillId } from '../../questions/drills/drill-id.ts';
import { makeDrill } from '../../questions/drills/make-drill.ts';
import type { SetSummary, StoredSet } from '../../questions/findings.ts';
import { megabytes, QUIZ_LIMITS } from '../../questions/limits.ts';
import { type Pictures, picturesIn, pictureType } from '../../questions/pictures.ts';
import type { QuestionSet } from '../../questions/question.ts';
import { setFileParts } from '../../questions/set-file.ts';
import { STARTER_SETS } from '../../questions/starters/index.ts';
import { deleteSparePictures } from './spare-pictures.ts';

/** How long a picture waits for the set that it was uploaded for to be saved. */
const UNCLAIMED_MS = 7 * 24 * 60 * 60 * 1000;

export const noSuchSet = () => new HttpRefusal(404, say.noSuchSet);

/** Others are not looked up: PostgreSQL takes a NUL in one for an error. */
const isId = (text: string) => /^[\w-]+$/.test(text);

const now = () => new Date().toISOString();

const tooLarge = () => new Refusal(say.tooLarge({ most: megabytes(QUIZ_LIMITS.fileBytes) }));

/** One by one, since a set that is sent may name far more than it can hold. */
async function pictureRows(database: Database, set: QuestionSet) {
  let bytes = 0;
  const rows = await mapInSlices(picturesIn(set).filter(isId), async (id) => {
    const row = await database
      .selectFrom('summit_pictures')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    bytes += row?.bytes.length ?? 0;
    if (bytes > QUIZ_LIMITS.fileBytes) throw tooLarge();
    return row ?? [];
  });
  return rows.flat();
}

async function insertPicture(database: Database, bytes: Uint8Array, setId: string | null): Promise<string> {
  const id = randomUUID();
  await database
    .insertInto('summit_pictures')
    .values({ id, set_id: setId, added_at: now(), bytes })
    .execute();
  return id;
}

/**
 * Gives the set its own pictures, so that deleting one set never harms another, and returns its row.
 * A picture that it no longer shows stays until the set goes, since a stored game may show it.
 */
async function claimPictures(
  database: Database,
  id: string,
  set: QuestionSet,
  written: readonly string[],
  brought?: Pictures,
) {
  const stored = new Map((brought ? [] : await pictureRows(database, set)).map((row) => [row.id, row]));
  const ownIds = new Map<string | undefined, string>();
  const own = new Map<string, Uint8Array>();
  await mapInSlices(picturesIn(set), async (picture) => {
    const row = stored.get(picture);
    const bytes = brought?.get(picture) ?? row?.bytes;
    if (!bytes) {
      const number = set.questions.findIndex((question) => question.picture === picture) + 1;
      throw new Refusal(say.pictureGone({ number }));
    }
    if (row?.set_id === null)
      await database.updateTable('summit_pictures').set({ set_id: id }).where('id', '=', picture).execute();
    const ownId = row && (row.set_id ?? id) === id ? picture : await insertPicture(database, bytes, id);
    ownIds.set(picture, ownId);
    own.set(ownId, bytes);
  });
  const { title } = set;
  const questions = await mapInSlices(set.questions, (question, index) => {
    const picture = ownIds.get(question.picture);
    return picture ? JSON.stringify({ ...question, picture }) : at(written, index);
  });
  // Its file has a comma and a line break for each question, but for one comma.
  const texts = [...questions, ...(await mapInSlices(setFileParts({ title, questions: [] }, own), String))];
  const sizes = await mapInSlices(texts, (text) => Buffer.byteLength(text));
  if (sum(sizes) + 2 * questions.length - 1 > QUIZ_LIMITS.fileBytes) throw tooLarge();
  return { title, question_count: questions.length, saved_at: now(), questions: `[${questions.join()}]` };
}

const summary = (id: string, { title, questions }: QuestionSet): SetSummary => ({
  id,
  title,
  count: questions.length,
  isStarter: STARTER_SETS.has(id),
});

function builtIn(id: string): QuestionSet | undefined {
  const drill = parseDrillId(id);
  return drill ? makeDrill(drill) : STARTER_SETS.get(id);
}

function requireOwn(id: string): void {
  if (builtIn(id)) throw new Refusal(say.starter);
}

export type Library = ReturnType<typeof openLibrary>;

/** Sets that are handed to it must already be fit to ask. */
export function openLibrary(database: Database, teacher = '') {
  /** A teacher's own, and those that the others offer. */
  const visible = database
    .selectFrom('summit_sets')
    .where((row) => row.or([row('teacher', '=', teacher), row('is_offered', '=', 1)]));

  /** The questions are written out first, since every game waits for a transaction of SQLite's. */
  async function saving(
    set: QuestionSet,
    save: (transaction: Database, written: string[]) => Promise<SetSummary>,
  ) {
    const written = await mapInSlices(set.questions, (question) => JSON.stringify(question));
    return database.transaction().execute((transaction) => save(transaction, written).finally(giveWay));
  }

  return {
    /** The newest first, and then the starters. */
    async list(): Promise<SetSummary[]> {
      const rows = await visible
        .select(['id', 'title', 'question_count as count', 'teacher', 'is_offered'])
        .orderBy('saved_at', 'desc')
        .execute();
      const starters = [...STARTER_SETS].map(([id, set]) => summary(id, set));
      return [
        ...rows.map(({ teacher: owner, is_offered, ...row }) => ({
          ...row,
          isStarter: false,
          ...(is_offered === 1 && (owner === teacher ? { isOffered: true } : { isColleagues: true })),
        })),
        ...starters,
      ];
    },

    async get(id: string): Promise<StoredSet | undefined> {
      if (!isId(id)) return undefined;
      const row = await visible.selectAll().where('id', '=', id).executeTakeFirst();
      if (!row) return builtIn(id);
      await giveWay();
      const questions = JSON.parse(row.questions);
      await giveWay();
      return { title: row.title, questions, revision: row.revision };
    },

    /** `brought` holds the pictures that came in the set's file; without it, they are stored ones. */
    add: (set: QuestionSet, brought?: Pictures): Promise<SetSummary> =>
      saving(set, async (transaction, written) => {
        const id = randomUUID();
        const row = await claimPictures(transaction, id, set, written, brought);
        await transaction
          .insertInto('summit_sets')
          .values({ id, teacher, revision: 1, ...row })
          .execute();
        return summary(id, set);
      }),

    replace: (id: string, set: QuestionSet, revision: number): Promise<SetSummary> =>
      saving(set, async (transaction, written) => {
        requireOwn(id);
        const row = await claimPictures(transaction, id, set, written);
        const { numUpdatedRows } = await transaction
          .updateTable('summit_sets')
          .set({ revision: revision + 1, ...row })
          .where('id', '=', id)
          .where('teacher', '=', teacher)
          .where('revision', '=', revision)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows > 0) return summary(id, set);
        throw new HttpRefusal(409, say.changedElsewhere);
      }),

    remove: (id: string): Promise<void> =>
      database.transaction().execute(async (transaction) => {
        requireOwn(id);
        await transaction
          .deleteFrom('summit_sets')
          .where('id', '=', id)
          .where('teacher', '=', teacher)
          .execute();
        await deleteSparePictures(transaction);
        await giveWay();
      }),

    async offer(id: string, isOffered: boolean): Promise<void> {
      const { numUpdatedRows } = await database
        .updateTable('summit_sets')
        .set({ is_offered: Number(isOffered) })
        .where('id', '=', id)
        .where('teacher', '=', teacher)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw noSuchSet();
    },

    async addPicture(bytes: Uint8Array): Promise<string> {
      const most = QUIZ_LIMITS.pictureBytes;
      if (bytes.length > most) throw new Refusal(say.pictureTooLarge({ most: megabytes(most) }));
      if (!pictureType(bytes)) throw new Refusal(say.notPicture);
      await database
        .deleteFrom('summit_pictures')
        .where('set_id', 'is', null)
        .where('added_at', '<', new Date(Date.now() - UNCLAIMED_MS).toISOString())
        .execute();
      return insertPicture(database, bytes, null);
    },

    async picture(id: string): Promise<Uint8Array | undefined> {
      const query = database.selectFrom('summit_pictures').select('bytes').where('id', '=', id);
      return (await query.executeTakeFirst())?.bytes;
    },

    async picturesOf(set: QuestionSet): Promise<Pictures> {
      return new Map((await pictureRows(database, set)).map(({ id, bytes }) => [id, bytes]));
    },
  };
}
