// Shorthand for writing the starter sets.
import type { Question } from '../question.ts';
import { TRUE_FALSE } from '../validity.ts';

const inOrder = (options: string[]) =>
  options.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));

export const choice = (text: string, right: string, wrong: string[], explanation: string): Question => ({
  ...multiple(text, [right], wrong, explanation),
  kind: 'choice',
});

export const multiple = (text: string, right: string[], wrong: string[], explanation: string): Question => ({
  kind: 'multiple',
  text,
  options: inOrder([...right, ...wrong]),
  correct: right,
  explanation,
});

export const trueFalse = (text: string, isTrue: boolean, explanation: string): Question => ({
  kind: 'trueFalse',
  text,
  options: TRUE_FALSE,
  correct: [TRUE_FALSE[isTrue ? 0 : 1]],
  explanation,
});

export const typed = (text: string, accepted: string[], explanation: string): Question => ({
  kind: 'typed',
  text,
  options: [],
  correct: accepted,
  explanation,
});

export const number = (text: string, answer: number, explanation: string, tolerance?: number): Question => ({
  kind: 'number',
  text,
  options: [],
  correct: [String(answer)],
  ...(tolerance && { tolerance }),
  seconds: 45,
  explanation,
});
