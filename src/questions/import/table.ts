// Cells as their sheet shows them, whether they came from text or from a workbook.
import * as say from '../../messages/compiled/codes/sheet.ts';
import type { Coded } from '../../messages/format.ts';
import type { Column, Role } from '../columns.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { Unreadable } from './harvest.ts';

export type Rows = readonly (readonly string[])[];

export interface Row {
  /** From 1, as the sheet counts. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Cells that look alike have the same style, and a plain one has none. */
  readonly styles?: readonly string[];
  /** In a CSV, the columns whose text follows its delimiter after a space. */
  readonly afterSpace?: readonly number[];
  /** The columns that hold a date which a spreadsheet may have made unasked. */
  readonly dates?: readonly number[];
  readonly picture?: Uint8Array | undefined;
  /** What was done to it so that it fits its columns. */
  readonly mending?: Coded;
  /** Why it does not fit them. */
  readonly fault?: Coded;
}

export interface Table {
  /** Those that are not empty. */
  readonly rows: readonly Row[];
  /** Of a workbook's sheet. */
  readonly name?: string;
  readonly delimiter?: string;
}

export const tooManyRows = () =>
  new Unreadable(({ name }) => say.tooManyRows({ name, most: QUIZ_LIMITS.rows }));

export const filled = (cells: readonly string[]) => cells.filter(Boolean);

/** Up to its last cell that is not empty. */
export const lengthOf = ({ cells }: Row) => cells.findLastIndex(Boolean) + 1;

export const tableOf = (rows: Rows): Table => ({
  rows: rows.map((cells, index) => ({ number: index + 1, cells })).filter(lengthOf),
});

/** With the empty rows put back. */
export function gridOf({ rows }: Table): Rows {
  const grid = Array<readonly string[]>(rows.at(-1)?.number ?? 0).fill([]);
  for (const { number, cells } of rows) grid[number - 1] = cells;
  return grid;
}

/** 0, if there are none. */
export const shareOf = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown) =>
  items.filter(test).length / Math.max(items.length, 1);

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);

/** The first, in a tie. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity))];
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return bestOf([...counts], ([, count]) => count)?.[0];
}

const SAMPLE_ROWS = 120;

/** Enough to judge a sheet by, from all along it. */
export function sampleOf<Item>(rows: readonly Item[]): readonly Item[] {
  const step = rows.length / SAMPLE_ROWS;
  return step <= 1 ? rows : rows.filter((_, index) => index % step < 1);
}

const MOST_SHOWN = 60;
const LONGEST_SHOWN = 80;

/** Each column with its role and its first values, up to the last that has either. */
export function columnsIn(
  rows: readonly Row[],
  names: readonly string[],
  roles: ReadonlyMap<number, Role>,
): Column[] {
  const sample = sampleOf(rows);
  const width = Math.max(names.findLastIndex(Boolean) + 1, ...sample.map(lengthOf));
  const whole = sample.filter(({ cells }) => filled(cells).length > 1);
  return Array.from({ length: Math.min(width, MOST_SHOWN) }, (_, column) => ({
    name: (names[column] ?? '').slice(0, LONGEST_SHOWN),
    role: roles.get(column) ?? 'skip',
    values: filled(whole.map(({ cells }) => (cells[column] ?? '').slice(0, LONGEST_SHOWN))).slice(0, 3),
  }));
}
