// What a class's history needs of one lesson. It holds no name, and is small enough to keep beside the log.

import { EMPTY_HASH, hashText, mixData } from '../../core/hash.ts';
import { at } from '../../core/lists.ts';
import type { Question } from '../../questions/question.ts';
import { isDone, type Lesson, presentPupils, type Tally } from './lesson.ts';
import { firstTryOf, recordsByQuestion } from './report.ts';

export interface Marks {
  /** The first tries of each pupil of the class. Null for one who was removed. */
  readonly members: Readonly<Record<string, Tally | null>>;
  /** Those of them who have done it, if it is homework. */
  readonly done: readonly string[];
  /** The whole class's first tries. `key` is the same for the same question in any lesson. */
  readonly questions: readonly (Tally & { readonly index: number; readonly key: string })[];
}

const keyOf = ({ text, correct, prompts = [] }: Question) =>
  hashText(mixData(EMPTY_HASH, [text, correct, prompts]));

export function marksOf(lesson: Lesson): Marks {
  const members: Record<string, Tally | null> = {};
  for (const { member, isRemoved, tallies } of lesson.pupils)
    if (member) members[member] = isRemoved ? (members[member] ?? null) : firstTryOf(Object.values(tallies));
  const questions = [...recordsByQuestion(lesson)].map(([index, records]) => ({
    index,
    key: keyOf(at(lesson.questions, index)),
    ...firstTryOf(records),
  }));
  const done = presentPupils(lesson).flatMap((pupil) =>
    pupil.member && isDone(lesson, pupil) ? pupil.member : [],
  );
  return { members, done, questions };
}

/** A question that this share of the class missed needs teaching again. */
const WORRYING_SHARE = 0.25;
const MOST_RETAUGHT = 40;

/** Of lessons from the oldest on: what the class missed the last time that it was asked, worst first. */
export function stillWrong(lessons: readonly Marks[]): { lesson: number; index: number }[] {
  const latest = new Map<string, { lesson: number; index: number; share: number }>();
  for (const [lesson, { questions }] of lessons.entries())
    for (const { key, index, asked, right } of questions)
      latest.set(key, { lesson, index, share: 1 - right / asked });
  const missed = [...latest.values()]
    .filter(({ share }) => share > 0)
    .sort((left, right) => right.share - left.share);
  const worrying = missed.filter(({ share }) => share >= WORRYING_SHARE);
  return (worrying.length > 0 ? worrying : missed).slice(0, MOST_RETAUGHT);
}
