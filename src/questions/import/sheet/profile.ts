// What a column holds, as far as its shape tells.

import { filled, lengthOf, mean, type Row, shareOf } from '../table.ts';
import { truthOf } from '../words.ts';
import type { Header, Hint } from './header.ts';

export interface Profile {
  readonly column: number;
  readonly name: string;
  readonly hint: Hint;
  /** One for each row of the sample. */
  readonly cells: readonly string[];
  /** Those that are not empty. */
  readonly values: readonly string[];
  readonly words: number;
  /** The share of its values that read as questions. */
  readonly asking: number;
  /** Numbers the rows: "1, 2, 3" or "Q7, Q8". */
  readonly isSerial: boolean;
}

const MOST_COLUMNS = 60;
const LONGEST_SAMPLE = 2000;

export const asks = (cell: string) => /[?？؟¿]|__|…|\.\.\.|[:：=;]$|か。?$|[(（]\s*[)）]/.test(cell);

export const isNumeric = (cell: string) => /^[-−+(€£$]?\s?\d[\d\s.,/:]*\)?\s?[%€°]?$/.test(cell);

export const isLink = (cell: string) =>
  /^(https?:|www\.|data:)\S+$|^\S+\.(png|jpe?g|gif|webp|svg|mp3)$/i.test(cell);

/** Whether a cell beside an option calls it right. Nothing, if it is no such cell. */
export function tickOf(cell: string): boolean | undefined {
  if (/^([x×*v1✓✔✅☑]\ufe0f?|1\.0|100%?|ok|oui|si|s)$/i.test(cell)) return true;
  return /^(0|0\.0|0%|☐)?$/.test(cell) ? false : truthOf(cell);
}

export const isTicks = ({ values }: Profile) => shareOf(values, (value) => tickOf(value) !== undefined) > 0.9;

/** Scripts with no spaces have about two characters to a word. */
export const wordCount = (cell: string) =>
  cell.split(/\s+/).length + (cell.match(/[\u0e00-\u0e7f\u3040-\u9fff]/g)?.length ?? 0) / 2;

export const variety = (values: readonly string[]) => new Set(values).size / Math.max(values.length, 1);

function isSerial(values: readonly string[], isFirst: boolean): boolean {
  const numbers = values.map((value) => Number(/^\D{0,12}?(\d{1,9})(?:\.0|[.):])?$/.exec(value)?.[1]));
  if (numbers.length === 0 || shareOf(numbers, Number.isNaN) > 0.1) return false;
  const rising = shareOf(numbers.slice(1), (number, index) => number > (numbers[index] ?? 0));
  return isFirst
    ? numbers.length === 1 || rising > 0.7
    : numbers.length > 11 && rising > 0.9 && numbers[0] === 1;
}

/** Of the columns that have a name or a value. */
export function profilesOf(rows: readonly Row[], header: Header | undefined): Profile[] {
  const width = Math.max(header?.names.length ?? 0, ...rows.map(lengthOf));
  const profiles: Profile[] = [];
  for (let column = 0; column < width && profiles.length < MOST_COLUMNS; column++) {
    const cells = rows.map((row) => (row.cells[column] ?? '').slice(0, LONGEST_SAMPLE));
    const values = filled(cells);
    const hint = header?.hints[column];
    if (values.length === 0 && !hint) continue;
    profiles.push({
      column,
      name: header?.names[column] ?? '',
      hint,
      cells,
      values,
      words: mean(values.map(wordCount)),
      asking: shareOf(values, asks),
      isSerial: isSerial(
        values,
        profiles.length === 0 && hint !== 'option' && hint !== 'key' && hint !== 'answer',
      ),
    });
  }
  return profiles;
}

/** From 0 to 1. A question's options are of a sort and of a length, and vary from row to row as much as each other. */
export function likeness(left: Profile, right: Profile): number {
  const pairs = left.cells
    .map((cell, row) => [cell, right.cells[row] ?? ''] as const)
    .filter(([one, other]) => one && other);
  const alike = pairs.map(([one, other]) => {
    const ratio = (Math.min(one.length, other.length) + 4) / (Math.max(one.length, other.length) + 4);
    return isNumeric(one) === isNumeric(other) ? ratio : ratio * 0.3;
  });
  const spread = (side: 0 | 1) =>
    (new Set(pairs.map((pair) => pair[side])).size - 1) / Math.max(pairs.length - 1, 1);
  const [less = 0, more = 0] = [spread(0), spread(1)].sort((one, other) => one - other);
  return mean(alike) * (pairs.length < 3 ? 1 : Math.min(1, (less + 0.25) / (more + 0.05)));
}
