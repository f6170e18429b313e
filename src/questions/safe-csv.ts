import { stringify } from 'csv-stringify/sync';

/** What a spreadsheet would run. Apostrophes before it count too, so that the guard can be taken off again. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

const guarded = (text: string) => (FORMULA.test(text) ? `'${text}` : text);

export const unguarded = (cell: string) =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

export type Rows = readonly (readonly (string | number | undefined)[])[];

/**
 * CSV in which text stays text in a spreadsheet. All text is quoted, in case semicolons split cells there, and
 * a byte-order mark tells Excel that it is UTF-8.
 */
export function* csvLines(rows: Rows): Generator<string> {
  for (const [index, row] of rows.entries())
    yield stringify([row], {
      bom: index === 0,
      record_delimiter: 'windows',
      quoted_string: true,
      cast: { string: guarded },
    });
}
