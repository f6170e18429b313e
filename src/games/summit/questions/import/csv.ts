import { parse } from 'csv-parse/sync';
import { grouped, QUIZ_LIMITS } from '../limits.ts';
import { Unreadable } from './harvest.ts';
import { findHeader, knownColumns, type Rows } from './header.ts';

export const DELIMITERS = ['\t', ',', ';'] as const;

/** Enough to hold a header, and whatever comes before it. */
const HEAD_LENGTH = 20_000;

export const tooManyRows = () =>
  new Unreadable(`has more than the ${grouped(QUIZ_LIMITS.rows)} rows that a file may have`);

/** `isCutOff` if a quote is never closed: the row after the last one opened it. */
export function csvRows(text: string, delimiter: string): { rows: Rows; isCutOff: boolean } {
  let isCutOff = false;
  const rows = parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_records_with_error: true,
    on_skip: () => {
      isCutOff = true;
      return undefined;
    },
    to: QUIZ_LIMITS.rows + 1,
  });
  if (rows.length > QUIZ_LIMITS.rows) throw tooManyRows();
  return { rows: rows.map((cells) => cells.map((cell) => cell.trim())), isCutOff };
}

/** The one that makes the best header. Counting commas would not do: Kahoot's own header is full of them. */
export function headerDelimiter(text: string): string | undefined {
  const scores = [...DELIMITERS, '|'].flatMap((delimiter) => {
    const header = findHeader(csvRows(text.slice(0, HEAD_LENGTH), delimiter).rows);
    return header ? { delimiter, score: knownColumns(header) } : [];
  });
  return scores.sort((left, right) => right.score - left.score)[0]?.delimiter;
}
