// Our own JSON: a set with its pictures.
import * as z from 'zod/mini';
import { documentHeader, listOf } from '../core/document.ts';
import { QUIZ_LIMITS, SET_FILE } from './limits.ts';
import type { Pictures } from './pictures.ts';
import { isArranged, QUESTION_KINDS, type Question, type QuestionSet } from './question.ts';

/** Loose, so that `faultIn` can say what is wrong with a list that is merely too long. */
const texts = listOf(z.string(), QUIZ_LIMITS.options ** 2);

export const DRAFT_SHAPE = z.object({
  kind: z.enum(QUESTION_KINDS),
  text: z.string(),
  prompts: z.optional(texts),
  options: z._default(texts, []),
  correct: texts,
  tolerance: z.optional(z.number()),
  tolerances: z.optional(listOf(z.number(), QUIZ_LIMITS.options)),
  wildcards: z.optional(z.boolean()),
  forgiving: z.optional(z.boolean()),
  seconds: z.optional(z.number()),
  explanation: z.optional(z.string()),
  picture: z.optional(z.string()),
});

const fitsVersion1 = ({ kind, tolerances, wildcards, forgiving }: Question) =>
  !isArranged(kind) && !tolerances && !wildcards && !forgiving;

/**
 * One question a line, for those who read it or keep it under version control. A set that needs nothing newer is
 * written as version 1, which every Gauntlet opens.
 */
export function* setFileParts({ title, questions }: QuestionSet, pictures: Pictures): Generator<string> {
  const version = questions.every(fitsVersion1) ? 1 : SET_FILE.version;
  yield `${JSON.stringify({ ...documentHeader(SET_FILE), version, title }).slice(0, -1)},"questions":[`;
  for (const [index, question] of questions.entries())
    yield `${index ? ',' : ''}\n${JSON.stringify(question)}`;
  yield '\n],"pictures":{';
  for (const [index, [id, bytes]] of [...pictures].entries()) {
    yield `${index ? ',' : ''}${JSON.stringify(id)}:"${Buffer.from(bytes).toString('base64')}"`;
  }
  yield '}}\n';
}
