// Marks across games. Each game's are kept beside its log, so that a year's history replays only what has changed.

import { sql } from 'kysely';
import { at } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/classes.ts';
import { mapInSlices } from '../../platform/slices.ts';
import type { Database } from '../../platform/storage/database.ts';
import { diskFault } from '../../platform/storage/engine.ts';
import { QUIZ_LIMITS } from '../../questions/limits.ts';
import type { Question, QuestionSet } from '../../questions/question.ts';
import { tidyText } from '../../questions/validity.ts';
import type { GameSummary } from '../protocol.ts';
import { type Marks, marksOf, stillWrong } from '../rules/marks.ts';
import type { Archive } from './archive.ts';

export type MarkedGame = GameSummary & { readonly marks: Marks };

export function openHistory(database: Database, archive: Archive) {
  /** Undefined for a game that has been deleted meanwhile. */
  async function refresh(id: string): Promise<Marks | undefined> {
    const stored = await archive.replay(id);
    if (!stored) return undefined;
    const marks = marksOf(stored.lesson);
    const row = { last: stored.end.last, marks: JSON.stringify(marks) };
    await database
      .insertInto('summit_marks')
      .values({ game_id: id, ...row })
      .onConflict((clash) => clash.column('game_id').doUpdateSet(row))
      .execute()
      // On a full disk they are made again next time.
      .catch((error) => diskFault(error) ?? Promise.reject(error));
    return marks;
  }

  return {
    refresh,

    /** Newest first. */
    async ofClass(classId: string, isOpenOnly = false): Promise<MarkedGame[]> {
      const games = (await archive.list({ classId })).filter(({ isEnded }) => !(isOpenOnly && isEnded));
      const rows = await database
        .selectFrom('summit_marks')
        .innerJoin('summit_games', 'id', 'game_id')
        .select(['id', 'marks'])
        .where('class_id', '=', classId)
        .$if(isOpenOnly, (open) => open.where('is_ended', '=', 0))
        .where(
          'last',
          '=',
          sql<number>`coalesce((select max(position) from summit_log where game_id = summit_games.id), -1)`,
        )
        .execute();
      const fresh = new Map(rows.map(({ id, marks }) => [id, marks]));
      const marked = await mapInSlices(games, async (game) => {
        const text = fresh.get(game.id);
        const marks: Marks | undefined = text ? JSON.parse(text) : await refresh(game.id);
        return marks ? [{ ...game, marks }] : [];
      });
      return marked.flat();
    },

    /** A set of what the pupils of these games, newest first, still get wrong. */
    async missedIn(games: readonly Pick<MarkedGame, 'id' | 'marks'>[], title: unknown): Promise<QuestionSet> {
      const oldestFirst = games.toReversed();
      const setups = new Map<number, readonly Question[] | undefined>();
      const questions = await mapInSlices(
        stillWrong(oldestFirst.map(({ marks }) => marks)),
        async ({ lesson, index }) => {
          if (!setups.has(lesson))
            setups.set(lesson, (await archive.setupOf(at(oldestFirst, lesson).id))?.questions);
          return setups.get(lesson)?.[index] ?? [];
        },
      );
      if (questions.length === 0) throw new Refusal(say.nothingMissed);
      return {
        title: tidyText(tidyText(String(title)).slice(0, QUIZ_LIMITS.titleLength)) || '…',
        questions: questions.flat(),
      };
    },
  };
}
