// Reading a pupil's answer, marking it, and keeping its record.

import { sameData } from '../../core/hash.ts';
import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import { isRight, READER } from '../../questions/marking.ts';
import { READER_V1 } from '../../questions/marking-v1.ts';
import { isArranged, type Response } from '../../questions/question.ts';
import type { Answer } from './commands.ts';
import type { Lesson, Pupil, QuestionStep } from './lesson.ts';

type Shown = Pick<QuestionStep, 'question' | 'options'>;

const MOST_WRONG_KEPT = 4;

const readerOf = ({ rulesVersion }: Lesson) => (rulesVersion === 1 ? READER_V1 : READER);

export function responseTo(
  { questions }: Lesson,
  { question, options }: Shown,
  { picks = [], typed = '' }: Answer,
): Response {
  if (isArranged(at(questions, question).kind)) return picks.flatMap((place) => options[place] ?? []);
  return options.length === 0 ? [typed] : options.filter((_, place) => picks.includes(place));
}

export function faultInAnswer(lesson: Lesson, shown: Shown, answer: Answer): Coded | undefined {
  const { kind, correct } = at(lesson.questions, shown.question);
  const response = responseTo(lesson, shown, answer);
  const typed = response[0]?.trim() ?? '';
  if (kind === 'typed') return typed ? undefined : say.answer.empty;
  if (kind === 'number')
    return readerOf(lesson).numberReadings(typed).length > 0 ? undefined : say.answer.notNumber;
  if (response.length !== answer.picks?.length) return say.answer.noSuchOption;
  const placed = kind === 'ordering' ? new Set(response).size : response.length;
  if (isArranged(kind))
    return placed === correct.length && placed === response.length ? undefined : say.answer.unplaced;
  if (kind === 'multiple') return response.length > 0 ? undefined : say.answer.noTick;
  return response.length === 1 ? undefined : say.answer.notOne;
}

/** Null is no answer. */
export const isRightIn = (lesson: Lesson, question: number, response: Response | null): boolean =>
  response !== null && isRight(at(lesson.questions, question), response, readerOf(lesson));

/** Returns whether it was right. */
export function recordAnswer(
  lesson: Lesson,
  pupil: Pupil,
  question: number,
  response: Response | null,
): boolean {
  const wasRight = isRightIn(lesson, question, response);
  // A list that grew by steps has room for 16 more. Copies have none, and a lesson keeps thousands.
  const kept = response?.slice() ?? null;
  pupil.tallies[question] ??= { asked: 0, right: 0, first: kept, wasFirstRight: wasRight, wrong: [] };
  const record = pupil.tallies[question];
  if (wasRight && record.right === 0) pupil.mastered++;
  pupil.inARow = wasRight ? pupil.inARow + 1 : 0;
  for (const tally of [record, pupil.totals]) {
    tally.asked++;
    tally.right += Number(wasRight);
  }
  const isNew = kept && !wasRight && !record.wrong.some((other) => sameData(other, kept));
  if (isNew && record.wrong.length < MOST_WRONG_KEPT) record.wrong = record.wrong.concat([kept]);
  return wasRight;
}
