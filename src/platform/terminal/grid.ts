// A style is at most one colour plus any attributes. There is no grey or white: themes remap those
// until they vanish (Solarized's "bright black" is its background), so DIM and PLAIN stand in.
export const PLAIN = 0;
export const RED = 1;
export const GREEN = 2;
export const YELLOW = 3;
export const BLUE = 4;
export const MAGENTA = 5;
export const CYAN = 6;
export const COLOUR_BITS = 7;
export const BOLD = 8;
export const DIM = 16;
export const REVERSE = 32;

export const BLANK = 32;
const STYLE_SHIFT = 16;

export const codeOf = (cell: number): number => cell & 0xffff;
export const styleOf = (cell: number): number => cell >> STYLE_SHIFT;

/** Anything else could move the cursor, or take two cells and shear the picture. */
function isOneCellWide(code: number): boolean {
  if (code < 0x300) return (code >= 32 && code < 127) || (code > 160 && code !== 173);
  return (
    (code >= 0x386 && code <= 0x482) ||
    (code >= 0x48a && code <= 0x52f) ||
    (code >= 0x1e00 && code <= 0x1eff) ||
    (code >= 0x2010 && code <= 0x2026) ||
    (code >= 0x2190 && code <= 0x2195) ||
    (code >= 0x2500 && code <= 0x25fc) ||
    (code >= 0x2800 && code <= 0x28ff)
  );
}

function cellOf(code: number, style: number): number {
  if (code === BLANK && !(style & REVERSE)) return BLANK;
  return (isOneCellWide(code) ? code : 63) | (style << STYLE_SHIFT);
}

/** A rectangle of cells to draw on. What falls outside it is cut off. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Int32Array;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.cells = new Int32Array(columns * rows).fill(BLANK);
  }

  clear(): void {
    this.cells.fill(BLANK);
  }

  /** Returns the column after the text. */
  text(column: number, row: number, text: string, style = PLAIN): number {
    if (row >= 0 && row < this.rows) {
      const end = Math.min(text.length, this.columns - column);
      for (let index = Math.max(0, -column); index < end; index++) {
        this.cells[row * this.columns + column + index] = cellOf(text.charCodeAt(index), style);
      }
    }
    return column + text.length;
  }

  repeat(column: number, row: number, character: string, count: number, style = PLAIN): void {
    const from = Math.max(0, column);
    const to = Math.min(this.columns, column + count);
    if (row < 0 || row >= this.rows || from >= to) return;
    this.cells.fill(
      cellOf(character.charCodeAt(0), style),
      row * this.columns + from,
      row * this.columns + to,
    );
  }

  /** Copies in a grid that fits. */
  paste(source: Grid, column: number, row: number): void {
    const { cells, columns } = source;
    for (let line = 0; line < source.rows; line++) {
      const shift = (row + line) * this.columns + column - line * columns;
      for (let index = line * columns; index < (line + 1) * columns; index++)
        this.cells[index + shift] = cells[index] ?? BLANK;
    }
  }
}

/** A picture that changes seldom: it is drawn afresh only when its key or its size changes. */
export class Layer {
  private cells = new Int32Array();
  private columns = 0;
  private key: unknown;

  /** Fills the whole of `grid`, by calling `draw` on it if need be. */
  fill(grid: Grid, key: unknown, draw: () => void): void {
    if (key === this.key && grid.columns === this.columns && grid.cells.length === this.cells.length) {
      grid.cells.set(this.cells);
      return;
    }
    grid.clear();
    draw();
    this.cells = grid.cells.slice();
    this.columns = grid.columns;
    this.key = key;
  }
}
