// What makes a question fit to ask. Importers, the editor and the server all go by this.
import * as say from '../messages/compiled/codes/question.ts';
import type { Coded } from '../messages/format.ts';
import { QUIZ_LIMITS } from './limits.ts';
import { numberReadings } from './numbers.ts';
import { isArranged, type Question, type QuestionKind } from './question.ts';

export const TRUE_FALSE = ['True', 'False'] as const;

export const hasOptions = (kind: QuestionKind) => kind !== 'typed' && kind !== 'number';

const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;

export const isPlainNumber = (text: string) => PLAIN_NUMBER.test(text) && Number.isFinite(Number(text));

/** No script needs over 30 on a letter, and normalising takes time by the square of their number. */
const HEAP_OF_ACCENTS = /(\p{M}{30})\p{M}+/gu;

/** Half a character becomes a question mark, since UTF-8 cannot store it. */
export const tidyText = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\u00a0/gu, ' ')
    .replace(/\p{Cs}/gu, '?')
    .replace(HEAP_OF_ACCENTS, '$1')
    .normalize()
    .trim();

const distinct = (texts: readonly string[]) => [...new Set(texts.map(tidyText))].filter(Boolean);

/** A point is a decimal point; a comma is one where it can be nothing else. The rest stays, to be refused. */
export function plainNumber(text: string): string {
  const readings = new Set(numberReadings(text));
  return readings.size === 1 && !isPlainNumber(text) ? String(...readings) : text;
}

function tidyKey(kind: QuestionKind, key: readonly string[]): string[] {
  if (kind === 'matching') return key.map(tidyText);
  return distinct(kind === 'number' ? key.map(plainNumber) : key);
}

/** A question as it was found or typed. */
export type Draft = Pick<Question, 'kind' | 'text' | 'options' | 'correct'> & {
  readonly [Field in keyof Question]?: Question[Field] | undefined;
};

/** Trims, drops empty and repeated options, and leaves out what is not set. */
export function tidyQuestion({ kind, tolerance, seconds, picture, ...draft }: Draft): Question {
  const explanation = tidyText(draft.explanation ?? '');
  const { tolerances = [], wildcards, forgiving } = draft;
  return {
    kind,
    text: tidyText(draft.text),
    ...(kind === 'matching' && { prompts: (draft.prompts ?? []).map(tidyText) }),
    options: hasOptions(kind) ? distinct(draft.options) : [],
    correct: tidyKey(kind, draft.correct),
    ...(kind === 'number' && tolerance !== undefined && tolerance !== 0 && { tolerance }),
    ...(kind === 'number' && new Set(tolerances).size > 1 && { tolerances }),
    ...(kind === 'typed' && wildcards && { wildcards }),
    ...(kind === 'typed' && forgiving && { forgiving }),
    ...(seconds !== undefined && { seconds }),
    ...(explanation && { explanation }),
    ...(picture && { picture }),
  };
}

/** Enough of a user's text to find it by. */
export const quoted = (text: string) => `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`;

function faultInArrangement({ kind, prompts = [], options, correct }: Question): Coded | undefined {
  if (kind === 'ordering') return correct.length === options.length ? undefined : say.badOrder;
  if (prompts.length < 2 || prompts.length !== correct.length || [...prompts, ...correct].includes(''))
    return say.badPairs;
  return new Set(prompts).size < prompts.length ? say.samePrompts : undefined;
}

function faultInKey(question: Question): Coded | undefined {
  const { kind, options, correct, tolerance = 0, tolerances = correct.map(() => 0) } = question;
  if (correct.length === 0) return say.noKey;
  if (kind === 'trueFalse' && (options.length > 2 || correct.length > 1)) return say.badTrueFalse;
  const stray = correct.find((key) =>
    kind === 'number' ? !isPlainNumber(key) : hasOptions(kind) && !options.includes(key),
  );
  if (stray) return (kind === 'number' ? say.keyNotNumber : say.keyNotOption)({ answer: quoted(stray) });
  if (isArranged(kind)) return faultInArrangement(question);
  const areSound = [tolerance, ...tolerances].every((each) => each >= 0 && Number.isFinite(each));
  return areSound && tolerances.length === correct.length ? undefined : say.badTolerance;
}

function faultInAnswers(question: Question): Coded | undefined {
  const { kind, prompts = [], options, correct } = question;
  const most = QUIZ_LIMITS.options;
  const longest = hasOptions(kind) ? QUIZ_LIMITS.optionLength : QUIZ_LIMITS.typedLength;
  if (Math.max(options.length, correct.length) > most) return say.tooManyAnswers({ most });
  if ([...prompts, ...options, ...correct].some(({ length }) => length > longest))
    return say.answerTooLong({ most: longest });
  return hasOptions(kind) && options.length < 2 ? say.tooFewOptions : faultInKey(question);
}

/** Why a tidy question cannot be asked, if it cannot. */
export function faultIn(question: Question): Coded | undefined {
  const { text, explanation = '', seconds } = question;
  const { textLength: most, seconds: range } = QUIZ_LIMITS;
  if (!text) return say.noText;
  if (text.length > most) return say.textTooLong({ most });
  if (explanation.length > most) return say.explanationTooLong({ most });
  if (
    seconds !== undefined &&
    !(Number.isInteger(seconds) && seconds >= range.least && seconds <= range.most)
  )
    return say.badSeconds(range);
  return faultInAnswers(question);
}
