// A text as a sheet: which delimiter makes most sense of it, and how much sense that is.

import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Column } from '../../columns.ts';
import type { Settings } from '../../findings.ts';
import type { Contents } from '../contract.ts';
import { csvTable, DELIMITERS, headOf } from '../csv.ts';
import { type Harvest, remark, take } from '../harvest.ts';
import { bestOf, filled, type Row, shareOf } from '../table.ts';
import { type Certainty, type Plan, planOf, worthOf } from './plan.ts';
import { columnsOfPlan, readSheet } from './sheet.ts';

/** Excel may save a hint above the first row, and a million empty rows after the last. */
export function withoutPadding(whole: string): string {
  // The hint becomes an empty row, so that the others keep their numbers.
  const text = whole.replace(/^"?sep=.[",;\t]*(?=\n)/i, '');
  let end = text.length;
  while (end > 0 && ',;\t\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

export interface DelimitedText {
  readonly certainty: Certainty;
  /** Most of the text is in the table, which is thus more than the key at the end of a test. */
  readonly isWhole: boolean;
  readonly isHeaded: boolean;
  columns(): Column[];
  read(harvest: Harvest, settings: Settings): Contents;
}

const RARE_DELIMITERS = ['#', '~', '::', '@', '^', '*', '$'];

const lettersIn = (text: string) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

function isMostOf(head: string, { parts, table, certainty }: Plan): boolean {
  const rows = parts.flatMap((part) => part.rows).filter(({ cells }) => filled(cells).length > 1);
  const isProse = (row: Row) => certainty === 'none' && row.afterSpace?.length;
  const held = rows.filter((row) => !isProse(row)).flatMap(({ cells }) => cells);
  const headers = parts.flatMap(({ header }) => header?.row.cells ?? []);
  const share = lettersIn([...headers, ...held].join()) / lettersIn(head);
  return share > 0.6 && (certainty !== 'none' || table.rows.length > 1);
}

/** Judged by its first lines. */
export function asSheet(text: string, given?: string): DelimitedText {
  const head = headOf(text);
  const partsEveryLine = (mark: string) =>
    shareOf(head.trim().split('\n'), (line) => line.split(mark).filter(Boolean).length > 3) > 0.8;
  const marks = given
    ? [given]
    : [...DELIMITERS.filter((mark) => head.includes(mark)), ...RARE_DELIMITERS.filter(partsEveryLine)];
  const tried = marks.map((delimiter) => ({ delimiter, best: planOf(csvTable(head, delimiter)) }));
  const { delimiter, best } = bestOf(tried, (each) => worthOf(each.best)) ?? {
    delimiter: ',',
    best: planOf(csvTable(head, ',')),
  };
  return {
    certainty: best.certainty,
    isWhole: isMostOf(head, best),
    isHeaded:
      best.certainty !== 'none' && best.parts[0]?.header !== undefined && !best.parts[0].isHeaderInDoubt,
    columns: () => columnsOfPlan(best),
    read(harvest, settings) {
      const table = csvTable(text, delimiter);
      const plan = planOf(table);
      const format = readSheet(plan, harvest, settings);
      const [before, last] = table.rows.slice(-2);
      const width = Math.min(before?.cells.length ?? 0, plan.parts[0]?.header?.row.cells.length ?? Infinity);
      if (table.cutAt) take(harvest, table.cutAt, say.openQuote);
      else if (last && last.cells.length < width && !text.endsWith('\n'))
        remark(harvest, say.endsInMidRow, last.number);
      return { format };
    },
  };
}
