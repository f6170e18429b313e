// From answers that each earn a share of the marks, as Moodle and QTI give them, to a question's key.
import * as say from '../../messages/compiled/codes/readers.ts';
import type { Draft } from '../validity.ts';
import { choiceOf } from './harvest.ts';
import type { Parts } from './parts.ts';

/** A question without its text. */
export type Answers = Omit<Draft, 'text'>;

export interface Graded {
  readonly text: string;
  /** Of the marks. Only its size beside the others' matters. */
  readonly share: number;
  readonly feedback?: string | undefined;
}

/** Those that earn the most, if any earn at all. */
export function best<Answer extends { readonly share: number }>(answers: readonly Answer[]): Answer[] {
  const most = answers.reduce((top, { share }) => Math.max(top, share), 0);
  return answers.filter(({ share }) => share > 0 && share === most);
}

const textsOf = (answers: readonly Graded[]) => answers.map(({ text }) => text);

/** A short cheer, or a word that only says that the pupil was right. */
const PRAISE =
  /^(?:¡?(?:[\p{L}'’,]{1,20} ?){1,4}[!！]{1,3}|(?:(?:that|this|your answer)(?: is|['’]s) )?(?:correct[oe]?|right|yes|good|well done|richtig|верно|правильно)(?: answer)?(?:[.,:;]| [-–—]|$))\s*/iu;

/** What is said to a pupil who was right is shown to all, so its praise goes. */
export function withoutPraise(feedback = ''): string {
  const start = feedback.slice(0, 60);
  const once = start.replace(PRAISE, '');
  return once.replace(PRAISE, '') + feedback.slice(start.length);
}

/** With `isTickAll`, every option that earns anything must be ticked. */
export function gradedChoice(answers: readonly Graded[], isTickAll: boolean): Answers {
  const options = textsOf(answers);
  if (isTickAll)
    return { kind: 'multiple', options, correct: textsOf(answers.filter(({ share }) => share > 0)) };
  const right = best(answers);
  return { ...choiceOf(options, textsOf(right)), explanation: withoutPraise(right[0]?.feedback) };
}

/** In Moodle's short answers, a star stands for any text, and `\*` for a star. */
export function gradedTyped(answers: readonly Graded[]): Answers {
  const right = best(answers);
  const wildcards = right.some(({ text }) => /(?<!\\)\*/.test(text));
  const correct = textsOf(right).map((text) => (wildcards ? text : text.replaceAll('\\*', '*')));
  return { kind: 'typed', options: [], correct, wildcards, explanation: withoutPraise(right[0]?.feedback) };
}

export interface Range {
  /** As it was written, if it is no number. */
  readonly middle: string;
  readonly tolerance: number;
}

/** 0.1 + 0.2, as a teacher would write it. */
const rounded = (value: number) => Number(value.toPrecision(12));

/** A decimal comma is taken, unless it could group thousands. */
const numberIn = (text: string) =>
  /^\s*[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?\s*$/i.test(text) &&
  !/^\s*[+-]?[1-9]\d{0,2},\d{3}\s*$/.test(text)
    ? Number(text.replace(',', '.'))
    : Number.NaN;

export function around(middle: string, tolerance = ''): Range {
  const value = numberIn(middle);
  return {
    middle: Number.isNaN(value) ? middle : String(value),
    tolerance: tolerance.trim() ? Math.abs(numberIn(tolerance)) : 0,
  };
}

export function between(low: string, high: string): Range {
  const [from, to] = [numberIn(low), numberIn(high)];
  const middle = Number.isNaN(from + to) ? `${low}..${high}` : String(rounded((from + to) / 2));
  return { middle, tolerance: rounded(Math.abs(to - from) / 2) };
}

export function numberAnswers(ranges: readonly Range[]): Answers {
  const widest = new Map<string, number>();
  for (const { middle, tolerance } of ranges)
    widest.set(middle, Math.max(tolerance, widest.get(middle) ?? 0));
  const tolerances = [...widest.values()];
  const least = tolerances.reduce((low, each) => Math.min(low, each), tolerances[0] ?? 0);
  return { kind: 'number', options: [], correct: [...widest.keys()], tolerance: least, tolerances };
}

/** A pair with nothing on its left adds a wrong option. */
export function matchingOf(
  pairs: readonly (readonly [string, string])[],
  spare: readonly string[] = [],
): Answers {
  const asked = pairs.filter(([left]) => left);
  return {
    kind: 'matching',
    prompts: asked.map(([left]) => left),
    options: [...pairs.map(([, right]) => right), ...spare],
    correct: asked.map(([, right]) => right),
  };
}

export const orderingOf = (items: readonly string[]): Answers => ({
  kind: 'ordering',
  options: items,
  correct: items,
});

export const BLANK = '_____';

/** Where a sentence has several gaps, they are numbered and matched to their words. */
export const gapName = (index: number) => `(${index + 1})`;

export function warnOfCase(parts: Parts, isCaseSensitive: boolean): void {
  if (isCaseSensitive) parts.warn(say.caseIgnored);
}
