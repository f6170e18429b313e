import { capitalised, counted } from '../core/text.ts';
import { names as FORMAT_NAMES } from '../messages/compiled/formats.ts';
import type { Details, Findings, Reading, Remark } from './findings.ts';
import { grouped } from './limits.ts';
import { isPicked, keyLines, type Question } from './question.ts';

const ROWS_NAMED = 8;

function warningOf({ message: { text }, rows, sheet }: Remark): string {
  const more = rows.length > ROWS_NAMED ? ` and ${grouped(rows.length - ROWS_NAMED)} more` : '';
  const places = [
    sheet !== undefined && `sheet "${sheet}"`,
    rows.length > 0 && `${rows.length === 1 ? 'row' : 'rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${more}`,
  ].filter(Boolean);
  return capitalised(places.length > 0 ? `${places.join(', ')}: ${text}.` : `${text}.`);
}

/** What the preview flags, in the English sentences that the command and the import route give. */
export function inSentences({ losses, remarks, doubts }: Details): Omit<Findings, 'format'> {
  const open = doubts.filter(({ isSettled }) => !isSettled).map((each) => ({ ...each, rows: [] }));
  return {
    skipped: losses.map(({ row, reason, sheet }) => ({ row, reason: reason.text, ...(sheet && { sheet }) })),
    warnings: [...open, ...remarks].map(warningOf),
  };
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

function questionLines(question: Question, index: number): string[] {
  const { kind, text, options, correct } = question;
  const answers = isPicked(question) ? options : keyLines(question);
  const mark = (answer: string) => (!isPicked(question) || correct.includes(answer) ? '*' : ' ');
  return [
    `${index + 1}. ${oneLine(text)} [${kind}]`,
    ...answers.map((answer) => `   ${mark(answer)} ${oneLine(answer)}`),
  ];
}

/** The findings come last, where a terminal leaves them in view. */
export function reportLines({ format, questions, skipped, warnings, details }: Reading): string[] {
  const others = details.doubts
    .filter(({ isSettled }) => !isSettled)
    .flatMap(({ name, readings, chosen }) =>
      readings
        .filter(({ id }) => id !== chosen)
        .map(({ id, label }) => `Another reading (--reading "${name}=${id}"): ${label.text}.`),
    );
  return [
    ...questions.flatMap(questionLines),
    ...(questions.length > 0 ? [''] : []),
    `Read ${counted(questions.length, 'question')} from ${FORMAT_NAMES[format]}, and skipped ${counted(skipped.length, 'row')}.`,
    ...skipped.map(({ row, reason }) => `Skipped row ${row}: ${oneLine(reason)}.`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...others,
  ];
}
