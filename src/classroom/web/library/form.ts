// A question while it is edited. Each kind's answers are kept apart, so that trying another kind loses nothing.
import { at } from '../../../core/lists.ts';
import * as say from '../../../messages/compiled/editor.ts';
import type { Question, QuestionKind } from '../../../questions/question.ts';
import { faultIn, hasOptions, plainNumber, TRUE_FALSE, tidyQuestion } from '../../../questions/validity.ts';

export interface Option {
  readonly text: string;
  readonly isRight: boolean;
  /** The item that this option is the match of. */
  readonly prompt?: string;
}

export interface Form {
  readonly kind: QuestionKind;
  readonly text: string;
  readonly options: readonly Option[];
  readonly truths: readonly Option[];
  readonly accepted: readonly Option[];
  readonly pairs: readonly Option[];
  readonly items: readonly Option[];
  readonly tolerance: string;
  /** An imported question's tolerance for each answer. They hold until `tolerance` is changed. */
  readonly ownTolerances?: Readonly<Record<string, number>> | undefined;
  readonly wildcards?: boolean | undefined;
  readonly forgiving?: boolean | undefined;
  readonly seconds: string;
  readonly explanation: string;
  readonly picture: string | undefined;
}

export const ANSWER_FIELDS = {
  choice: 'options',
  multiple: 'options',
  trueFalse: 'truths',
  typed: 'accepted',
  number: 'accepted',
  matching: 'pairs',
  ordering: 'items',
} as const satisfies Record<QuestionKind, keyof Form>;

const wrong = (text: string): Option => ({ text, isRight: false });
const right = (text: string): Option => ({ text, isRight: true });

export const blankForm = (kind: QuestionKind = 'choice'): Form => ({
  kind,
  text: '',
  options: ['', '', '', ''].map(wrong),
  truths: TRUE_FALSE.map(wrong),
  accepted: [right('')],
  pairs: ['', '', ''].map(right),
  items: ['', '', ''].map(right),
  tolerance: '',
  seconds: '',
  explanation: '',
  picture: undefined,
});

function answersOf({ kind, prompts, options, correct }: Question): Option[] {
  if (ANSWER_FIELDS[kind] === 'options' || kind === 'trueFalse')
    return options.map((text) => ({ text, isRight: correct.includes(text) }));
  const keys = correct.map((text, index) => ({
    ...right(text),
    ...(prompts && { prompt: at(prompts, index) }),
  }));
  return [...keys, ...options.filter((text) => !correct.includes(text)).map(right)];
}

export function formOf(question: Question): Form {
  const {
    kind,
    text,
    correct,
    tolerance,
    tolerances,
    wildcards,
    forgiving,
    seconds,
    explanation = '',
    picture,
  } = question;
  const numbers = { tolerance: String(tolerance ?? ''), seconds: String(seconds ?? '') };
  const answers = { [ANSWER_FIELDS[kind]]: answersOf(question) };
  const ownTolerances =
    tolerances && Object.fromEntries(tolerances.map((own, index) => [correct[index], own]));
  const imported = {
    ...(ownTolerances && { ownTolerances }),
    ...(wildcards && { wildcards }),
    ...(forgiving && { forgiving }),
  };
  return { ...blankForm(kind), text, ...answers, ...numbers, ...imported, explanation, picture };
}

const numberIn = (text: string) => (text.trim() ? Number(plainNumber(text)) : undefined);

function tolerancesOf({ tolerance, ownTolerances = {} }: Form, keys: readonly Option[]): number[] {
  const least = numberIn(tolerance) ?? 0;
  const own = new Map(Object.entries(ownTolerances));
  if (least !== Math.min(...own.values())) return [];
  return [...new Set(keys.map(({ text }) => text.trim()))]
    .filter(Boolean)
    .map((key) => own.get(key) ?? least);
}

export function questionOf(form: Form): Question {
  const answers = form[ANSWER_FIELDS[form.kind]];
  const keys = answers.filter(({ isRight, prompt }) => (form.kind === 'matching' ? prompt?.trim() : isRight));
  return tidyQuestion({
    ...form,
    prompts: keys.map(({ prompt = '' }) => prompt),
    options: answers.map(({ text }) => text),
    correct: keys.map(({ text }) => text),
    tolerance: numberIn(form.tolerance),
    tolerances: tolerancesOf(form, keys),
    seconds: numberIn(form.seconds),
  });
}

export function faultInForm(form: Form): string | undefined {
  const question = questionOf(form);
  const filled = form[ANSWER_FIELDS[form.kind]].filter(({ text }) => text.trim());
  const mustDiffer = hasOptions(form.kind) && form.kind !== 'matching';
  const hasTwins = mustDiffer && filled.length > question.options.length;
  return hasTwins ? say.sameOptions : faultIn(question)?.text;
}
