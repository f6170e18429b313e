import { counted } from '../core/text.ts';
import { FORMAT_NAMES, type Reading } from './findings.ts';
import type { Question } from './question.ts';

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

function questionLines({ kind, text, options, correct, tolerance }: Question, index: number): string[] {
  const answers =
    options.length > 0 ? options : correct.map((key) => (tolerance ? `${key} ± ${tolerance}` : key));
  const mark = (answer: string) => (options.length === 0 || correct.includes(answer) ? '*' : ' ');
  return [
    `${index + 1}. ${oneLine(text)} [${kind}]`,
    ...answers.map((answer) => `   ${mark(answer)} ${oneLine(answer)}`),
  ];
}

/** The findings come last, where a terminal leaves them in view. */
export function reportLines({ format, questions, skipped, warnings }: Reading): string[] {
  return [
    ...questions.flatMap(questionLines),
    ...(questions.length > 0 ? [''] : []),
    `Read ${counted(questions.length, 'question')} from ${FORMAT_NAMES[format]}, and skipped ${counted(skipped.length, 'row')}.`,
    ...skipped.map(({ row, reason }) => `Skipped row ${row}: ${oneLine(reason)}.`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
}
