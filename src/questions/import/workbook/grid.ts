// Gathers a workbook's cells into a table, within the limits.
import * as say from '../../../messages/compiled/codes/sheet.ts';
import { QUIZ_LIMITS } from '../../limits.ts';
import { Unreadable } from '../harvest.ts';
import { type Table, tooManyRows } from '../table.ts';

export interface Cell {
  /** As the sheet shows it. */
  readonly text: string;
  /** The same for cells that look alike. */
  readonly style: string;
  /** A spreadsheet makes such a date of "1/2" or "3-4". */
  readonly isPartDate?: boolean;
}

interface GridRow {
  readonly number: number;
  readonly cells: string[];
  readonly styles: string[];
  readonly dates: number[];
  picture?: Uint8Array | undefined;
}

export class Grid {
  readonly #rows = new Map<number, GridRow>();
  #height = 0;
  #width = 0;

  /** Rows count from 1, and columns from 0. */
  put(number: number, column: number, { text, style, isPartDate }: Cell): void {
    if (!text.trim()) return;
    if (number > QUIZ_LIMITS.rows) throw tooManyRows();
    this.#height = Math.max(this.#height, number);
    this.#width = Math.max(this.#width, column + 1);
    if (this.#height * this.#width > QUIZ_LIMITS.cells)
      throw new Unreadable(({ name }) => say.tooManyColumns({ name, most: QUIZ_LIMITS.cells, row: number }));
    const row = this.#rows.get(number) ?? { number, cells: [], styles: [], dates: [] };
    this.#rows.set(number, row);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text.trim();
    row.styles[column] = style;
    if (isPartDate) row.dates.push(column);
  }

  /** A row keeps its first. */
  putPicture(number: number, bytes: Uint8Array | undefined): void {
    const row = this.#rows.get(number);
    if (row) row.picture ??= bytes;
  }

  table(name: string): Table {
    return { name, rows: [...this.#rows.values()].sort((one, other) => one.number - other.number) };
  }
}
