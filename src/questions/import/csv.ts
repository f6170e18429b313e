// Text in rows and columns: CSV, cells pasted from a spreadsheet, and Markdown's tables.
import { parse } from 'csv-parse/sync';
import { QUIZ_LIMITS } from '../limits.ts';
import { gridOf, lengthOf, type Row, type Rows, shareOf, type Table, tooManyRows } from './table.ts';

export const DELIMITERS = ['\t', ',', ';', '|'] as const;

interface Parsed {
  readonly record: string[];
  readonly raw: string;
  /** From 1, counting the blank rows. */
  readonly number: number;
}

/**
 * A stray quote at the start of a cell swallows the rows up to the next quote. The parser then leaves it in the cell,
 * where a quote that belongs there would have been doubled in the text.
 */
const hasStrayQuote = ({ record, raw }: Parsed) =>
  record.some(
    (cell) =>
      cell.startsWith('"') &&
      cell.includes('\n') &&
      !cell.endsWith('" ') &&
      !raw.includes(`"${cell.replaceAll('"', '""')}"`),
  );

/** The parser makes an Error of each row that is not as long as the first, unless the row is quite empty. */
const withBlankRowsEmptied = (text: string) =>
  text.replace(/^[,;\t ]+$|^""(?:[,;\t]""){1,99}$|("[^"]*")/gm, (_, inQuotes = '') => inQuotes);

/** `cutAt` is the row that opens a quote which is never closed. */
function recordsOf(text: string, delimiter: string): { records: Parsed[]; cutAt: number | undefined } {
  const records: Parsed[] = [];
  let isCutOff = false;
  parse(withBlankRowsEmptied(text), {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: true,
    raw: true,
    skip_records_with_error: true,
    on_skip() {
      isCutOff = true;
      return undefined;
    },
    on_record(parsed, { empty_lines }) {
      const { record, raw } = parsed as unknown as Parsed;
      const number = records.length + empty_lines + 1;
      if (number > QUIZ_LIMITS.rows) throw tooManyRows();
      records.push({ record, raw: raw.replace(/^\n+/, ''), number });
      return null;
    },
  });
  const stray = records.findIndex(hasStrayQuote);
  if (stray >= 0) return { records: records.slice(0, stray), cutAt: records[stray]?.number };
  return { records, cutAt: isCutOff ? (records.at(-1)?.number ?? 0) + 1 : undefined };
}

export function csvRows(text: string, delimiter: string): { rows: Rows; isCutOff: boolean } {
  const { records, cutAt } = recordsOf(text, delimiter);
  const rows = records.map(({ number, record }) => ({ number, cells: record.map((cell) => cell.trim()) }));
  return { rows: gridOf({ rows }), isCutOff: cutAt !== undefined };
}

function columnsAfterSpace({ record, raw }: Parsed, delimiter: string): number[] {
  if (!raw.includes(`${delimiter} `)) return [];
  let end = 0;
  return record.flatMap((cell, column) => {
    const written = cell.replaceAll('"', '""');
    const start = raw.indexOf(raw[end] === '"' ? written : cell, end);
    if (start < 0 || start > end + 4) return [];
    const isAfterSpace = column > 0 && cell !== '' && raw[start - 1] === ' ';
    end = raw.indexOf(delimiter, start + (raw[end] === '"' ? written : cell).length) + 1;
    return isAfterSpace ? column : [];
  });
}

const RULE = /^[\s|:-]*$/;
const BOLD = /^(\*\*|__)(.+)\1$/;

/** Lines with no bar are what was said around it. */
function markdownTable(text: string): Table {
  const lines = text.split('\n');
  if (lines.length > QUIZ_LIMITS.rows) throw tooManyRows();
  const rows = lines.flatMap((line, index): Row | [] => {
    if (!line.includes('|') || RULE.test(line)) return [];
    const written = line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll('\\|', '|').trim());
    return {
      number: index + 1,
      cells: written.map((cell) => cell.replace(/\*\*([^*]+)\*\*/g, '$1').replace(/<br ?\/?>/gi, '\n')),
      styles: written.map((cell) => (BOLD.test(cell) ? 'bold' : '')),
    };
  });
  return { rows, delimiter: '|' };
}

const isMarkdown = (text: string) =>
  /^ *\|? *:?-{2,}:? *\|/m.test(text) ||
  shareOf(text.trim().split('\n', 20), (line) => line.startsWith('|') && line.trimEnd().endsWith('|')) > 0.8;

export function csvTable(text: string, delimiter: string): Table & { cutAt?: number | undefined } {
  if (delimiter === '|' && isMarkdown(text)) return markdownTable(text);
  const { records, cutAt } = recordsOf(text, delimiter);
  const rows = records.map((parsed) => ({
    number: parsed.number,
    cells: parsed.record.map((cell) => cell.trim()),
    afterSpace: ',;'.includes(delimiter) ? columnsAfterSpace(parsed, delimiter) : [],
  }));
  return { rows: rows.filter(lengthOf), delimiter, cutAt };
}

const HEAD_LENGTH = 30_000;
const HEAD_LINES = 200;

/** Enough to tell a format by, however many blank rows there are. */
export function headOf(text: string): string {
  const lines = text.replace(/(?<=^|\n)[\s,;|"]*\n/g, (blank) => (blank.split('"').length % 2 ? '' : blank));
  const head = lines.slice(0, HEAD_LENGTH).split('\n', HEAD_LINES);
  return (lines.length > HEAD_LENGTH && head.length > 2 ? head.slice(0, -1) : head).join('\n');
}
