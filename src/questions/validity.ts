// What makes a question fit to ask. Importers, the editor and the server all go by this.
import { grouped, QUIZ_LIMITS } from './limits.ts';
import type { Question, QuestionKind } from './question.ts';

export const TRUE_FALSE = ['True', 'False'] as const;

export const hasOptions = (kind: QuestionKind) => kind !== 'typed' && kind !== 'number';

const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;

export const isPlainNumber = (text: string) => PLAIN_NUMBER.test(text) && Number.isFinite(Number(text));

/** No script needs over 30 on a letter, and normalising takes time by the square of their number. */
const HEAP_OF_ACCENTS = /(\p{M}{30})\p{M}+/gu;

/** A broken character becomes a question mark: an export that held one would be taken for garbled. */
export const tidyText = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\u00a0/gu, ' ')
    .replace(/[\p{Cs}\ufffd]/gu, '?')
    .replace(HEAP_OF_ACCENTS, '$1')
    .normalize()
    .trim();

const distinct = (texts: readonly string[]) => [...new Set(texts.map(tidyText))].filter(Boolean);

/** A question as it was found or typed. */
export type Draft = Pick<Question, 'kind' | 'text' | 'options' | 'correct'> & {
  readonly [Field in keyof Question]?: Question[Field] | undefined;
};

/** Trims, drops empty and repeated options, and leaves out what is not set. */
export function tidyQuestion({ kind, tolerance, seconds, picture, ...draft }: Draft): Question {
  const explanation = tidyText(draft.explanation ?? '');
  return {
    kind,
    text: tidyText(draft.text),
    options: hasOptions(kind) ? distinct(draft.options) : [],
    correct: distinct(draft.correct),
    ...(kind === 'number' && tolerance !== undefined && tolerance !== 0 && { tolerance }),
    ...(seconds !== undefined && { seconds }),
    ...(explanation && { explanation }),
    ...(picture && { picture }),
  };
}

/** Enough of a user's text to find it by. */
export const quoted = (text: string) => `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`;

const tooLong = (what: string, most: number) => `${what} is longer than ${grouped(most)} characters`;

function faultInAnswers({ kind, options, correct, tolerance = 0 }: Question): string | undefined {
  const most = QUIZ_LIMITS.options;
  const longest = hasOptions(kind) ? QUIZ_LIMITS.optionLength : QUIZ_LIMITS.typedLength;
  if (Math.max(options.length, correct.length) > most) return `it has more than ${most} answers`;
  if ([...options, ...correct].some(({ length }) => length > longest)) return tooLong('an answer', longest);
  if (hasOptions(kind) && options.length < 2) return 'it needs at least two different options';
  if (correct.length === 0) return 'it has no right answer';
  if (kind === 'trueFalse' && (options.length > 2 || correct.length > 1))
    return 'a true-or-false question needs two options, of which one is right';
  const stray = correct.find((key) =>
    kind === 'number' ? !isPlainNumber(key) : hasOptions(kind) && !options.includes(key),
  );
  if (stray)
    return `the answer ${quoted(stray)} is not ${kind === 'number' ? 'a number' : 'among the options'}`;
  return tolerance >= 0 && Number.isFinite(tolerance)
    ? undefined
    : 'the tolerance must be a number, 0 or more';
}

/** Why a tidy question cannot be asked, if it cannot. */
export function faultIn(question: Question): string | undefined {
  const { text, explanation = '', seconds } = question;
  const { textLength, seconds: range } = QUIZ_LIMITS;
  if (!text) return 'the question has no text';
  if (text.length > textLength) return tooLong('the question', textLength);
  if (explanation.length > textLength) return tooLong('the explanation', textLength);
  if (
    seconds !== undefined &&
    !(Number.isInteger(seconds) && seconds >= range.least && seconds <= range.most)
  )
    return `the time limit must be a whole number of seconds from ${range.least} to ${range.most}`;
  return faultInAnswers(question);
}
