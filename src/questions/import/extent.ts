// The workbook's reader fills in every cell up to the last, so one stray far away would cost gigabytes.
import { strFromU8, unzipSync } from 'fflate';
import { grouped, QUIZ_LIMITS } from '../limits.ts';
import { Unreadable } from './harvest.ts';

const EXCEL_ROWS = 1_048_576;
const LETTERS = 26;

const ROW_OR_CELL = /<(?:\w+:)?(row|c)\s([^<>]*)/g;
const PLACE = /\br\s*=\s*(?:["']([A-Z]*)(\d+)["'])?/;

const columnNumber = (letters: string) =>
  [...letters].reduce((sum, letter) => sum * LETTERS + Number.parseInt(letter, 36) - 9, 0);

function requireNearCells(xml: string): void {
  let [row, rows, columns] = [0, 0, 0];
  for (const [, tag, attributes = ''] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits] = PLACE.exec(attributes) ?? ['', '', '0'];
    row = Math.max(row, Number(digits));
    if (!(row <= EXCEL_ROWS)) throw new RangeError('No spreadsheet has such a place.');
    // A cell that only has a style costs nothing.
    if (tag === 'row' || attributes.endsWith('/')) continue;
    [rows, columns] = [row, Math.max(columns, columnNumber(letters))];
    if (rows * columns > QUIZ_LIMITS.cells) {
      throw new Unreadable(
        `has a sheet that spans more than ${grouped(QUIZ_LIMITS.cells)} cells by row ${grouped(row)}, so clear any stray cells far below or to the right`,
      );
    }
  }
}

export function requireSmallSheets(workbook: Uint8Array): void {
  const sheets = unzipSync(workbook, { filter: ({ name }) => name.startsWith('xl/worksheets/') });
  for (const xml of Object.values(sheets)) requireNearCells(strFromU8(xml));
}
