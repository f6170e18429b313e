// A question while it is edited. Each kind's answers are kept apart, so that trying another kind loses nothing.
import { numberReadings } from '../../../questions/marking.ts';
import type { Question, QuestionKind } from '../../../questions/question.ts';
import { faultIn, hasOptions, TRUE_FALSE, tidyQuestion } from '../../../questions/validity.ts';

export interface Option {
  readonly text: string;
  readonly isRight: boolean;
}

export interface Form {
  readonly kind: QuestionKind;
  readonly text: string;
  readonly options: readonly Option[];
  readonly truths: readonly Option[];
  readonly accepted: readonly Option[];
  readonly tolerance: string;
  readonly seconds: string;
  readonly explanation: string;
  readonly picture: string | undefined;
}

export const KIND_LABELS: Readonly<Record<QuestionKind, string>> = {
  choice: 'Pick one',
  multiple: 'Tick all',
  trueFalse: 'True or false',
  typed: 'Typed answer',
  number: 'Number',
  matching: 'Match pairs',
  ordering: 'Put in order',
};

export const answersField = (kind: QuestionKind) =>
  kind === 'trueFalse' ? 'truths' : hasOptions(kind) ? 'options' : 'accepted';

const wrong = (text: string): Option => ({ text, isRight: false });

export const blankForm = (kind: QuestionKind = 'choice'): Form => ({
  kind,
  text: '',
  options: ['', '', '', ''].map(wrong),
  truths: TRUE_FALSE.map(wrong),
  accepted: [{ text: '', isRight: true }],
  tolerance: '',
  seconds: '',
  explanation: '',
  picture: undefined,
});

export function formOf({
  kind,
  text,
  options,
  correct,
  tolerance,
  seconds,
  explanation = '',
  picture,
}: Question): Form {
  const answers = (hasOptions(kind) ? options : correct).map((each) => ({
    text: each,
    isRight: correct.includes(each),
  }));
  const numbers = { tolerance: String(tolerance ?? ''), seconds: String(seconds ?? '') };
  return { ...blankForm(kind), text, [answersField(kind)]: answers, ...numbers, explanation, picture };
}

/** A point is a decimal point; a comma is one where it can be nothing else. The rest stays, to be refused. */
function pointed(text: string): string {
  const readings = new Set(numberReadings(text));
  return readings.size === 1 && !/^-?\d+(\.\d+)?$/.test(text) ? String(...readings) : text;
}

const numberIn = (text: string) => (text.trim() ? Number(pointed(text)) : undefined);

export function questionOf(form: Form): Question {
  const answers = form[answersField(form.kind)];
  const correct = answers.filter(({ isRight }) => isRight).map(({ text }) => text);
  return tidyQuestion({
    ...form,
    options: answers.map(({ text }) => text),
    correct: form.kind === 'number' ? correct.map(pointed) : correct,
    tolerance: numberIn(form.tolerance),
    seconds: numberIn(form.seconds),
  });
}

export function faultInForm(form: Form): string | undefined {
  const question = questionOf(form);
  const filled = form[answersField(form.kind)].filter(({ text }) => text.trim());
  const hasTwins = hasOptions(form.kind) && filled.length > question.options.length;
  return hasTwins ? 'two of its options are the same' : faultIn(question)?.text;
}
