import { parse } from 'csv-parse/sync';
import { grouped, QUIZ_LIMITS } from '../limits.ts';
import { Unreadable } from './harvest.ts';
import { findHeader, knownColumns, type Rows } from './header.ts';

export const DELIMITERS = ['\t', ',', ';'] as const;

/** Enough to hold a header, and whatever comes before it. */
const HEAD_LENGTH = 20_000;

export const tooManyRows = () =>
  new Unreadable(`has more than the ${grouped(QUIZ_LIMITS.rows)} rows that a file may have`);

/** Text that holds this character is refused as binary, so no cell can be mistaken for these two. */
const ROW_END = '\0';
const TEXT_END = `${ROW_END}"`;
const ROW_BREAK = `\n${ROW_END}\n`;

/**
 * The parser builds an Error for each row that is not as long as the first, even when told to allow them. So it is
 * given all the cells as one row. The quote in `TEXT_END` closes any that was left open.
 */
function cellsOf(text: string, delimiter: string): string[] {
  const marked = text.replace(/\n?$/, '\n').replaceAll('\n', ROW_BREAK) + TEXT_END;
  const [cells = []] = parse(marked, {
    delimiter: [delimiter, '\n'],
    record_delimiter: ROW_END + ROW_END,
    relax_quotes: true,
    ltrim: true,
  });
  return cells;
}

/**
 * A stray quote at the start of a cell swallows the rows up to the next quote. The parser then leaves it in the cell,
 * where a quote that belongs there would have been doubled in the text.
 */
function strayQuoteFinder(text: string): (cell: string) => boolean {
  let from = 0;
  return (cell) => {
    const isClosedBeforeSpace = cell.endsWith('" ');
    if (!cell.startsWith('"') || !cell.includes('\n') || isClosedBeforeSpace) return false;
    from = text.indexOf(`"${cell.replaceAll('"', '""')}"`, from);
    return from < 0;
  };
}

/** `isCutOff` if a quote is never closed: the row after the last one opened it. */
export function csvRows(text: string, delimiter: string): { rows: Rows; isCutOff: boolean } {
  const cells = cellsOf(text, delimiter);
  const hasStrayQuote = strayQuoteFinder(text);
  const rows: string[][] = [];
  let row: string[] = [];
  for (const marked of cells) {
    const cell = marked.replaceAll(ROW_BREAK, '\n');
    if (hasStrayQuote(cell)) return { rows, isCutOff: true };
    if (cell !== ROW_END) row.push(cell.trim());
    else {
      if (rows.push(row) > QUIZ_LIMITS.rows) throw tooManyRows();
      row = [];
    }
  }
  return { rows, isCutOff: cells.at(-1) !== TEXT_END };
}

/** For telling a format by a file's first rows, however many blank ones there are. */
export const withoutBlankRows = (text: string) => text.replace(/(?<=^|\n)[\s,;|]*\n/g, '');

/** The one that makes the best header. Counting commas would not do: Kahoot's own header is full of them. */
export function headerDelimiter(text: string): string | undefined {
  const head = withoutBlankRows(text).slice(0, HEAD_LENGTH);
  const scores = [...DELIMITERS, '|'].flatMap((delimiter) => {
    const header = findHeader(csvRows(head, delimiter).rows);
    return header ? { delimiter, score: knownColumns(header) } : [];
  });
  return scores.sort((left, right) => right.score - left.score)[0]?.delimiter;
}
