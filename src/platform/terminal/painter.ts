import { BLANK, BOLD, COLOUR_BITS, codeOf, DIM, Grid, PLAIN, REVERSE, styleOf } from './grid.ts';

export interface Display {
  readonly colour: boolean;
  readonly unicode: boolean;
}

const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const INDEX = '\x1bD';
const REVERSE_INDEX = '\x1bM';
const WIPE = '\x1b[m\x1b[2J';

const ASCII_STAND_INS: readonly (readonly [string, string])[] = [
  ['─━▁▔–', '-'],
  ['│┃┆┊╎', '|'],
  ['█▓▀▄▐▌', 'H'],
  ['░·•…', '.'],
  ['▸→', '>'],
  ['←', '<'],
  ['↑▲▴', '^'],
  ['↓▼▾', 'v'],
  ['×', 'x'],
  ['╱', '/'],
  ['╲', '\\'],
  ['◆◇°', '*'],
];

function asciiFor(character: string): string {
  return character < '\x7f'
    ? character
    : (ASCII_STAND_INS.find(([from]) => from.includes(character))?.[1] ?? '+');
}

function changeStyle(from: number, to: number): string {
  const mustReset =
    to === PLAIN || (from & ~to & ~COLOUR_BITS) !== 0 || (from & COLOUR_BITS && !(to & COLOUR_BITS));
  const added = mustReset ? to : to & ~(from & ~COLOUR_BITS);
  let codes = mustReset ? ';' : '';
  if (added & BOLD) codes += '1;';
  if (added & DIM) codes += '2;';
  if (added & REVERSE) codes += '7;';
  if (added & COLOUR_BITS) codes += `3${added & COLOUR_BITS};`;
  return `\x1b[${codes.slice(0, -1)}m`;
}

/** Not by a line feed, which the terminal's driver may turn into a new line. */
function moveDown(rows: number): string {
  if (rows === 0) return '';
  if (rows < 0) return rows === -1 ? REVERSE_INDEX : `\x1b[${-rows}A`;
  return rows === 1 ? INDEX : `\x1b[${rows}B`;
}

function moveAcross(columns: number): string {
  if (columns > 0) return columns === 1 ? '\x1b[C' : `\x1b[${columns}C`;
  return columns > -4 ? '\b'.repeat(-columns) : `\x1b[${-columns}D`;
}

/** Remembers what the terminal shows, and turns a grid into the least text that brings it up to date. */
export class Painter {
  private shown: Grid | undefined;
  private display: Display = { colour: true, unicode: true };
  private style = PLAIN;
  /** As an index into the cells; -1 when unknown. */
  private cursor = -1;

  /** Makes the next frame start from a wiped screen. */
  forget(display = this.display): void {
    this.shown = undefined;
    this.display = display;
  }

  /** One synchronized update of the changed cells; empty if there are none. */
  paint(grid: Grid): string {
    let output = '';
    if (this.shown?.columns !== grid.columns || this.shown.rows !== grid.rows) {
      this.shown = new Grid(grid.columns, grid.rows);
      [output, this.style, this.cursor] = [WIPE, PLAIN, -1];
    }
    const { cells, columns } = grid;
    const shown = this.shown.cells;
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === shown[index]) continue;
      const cell = cells[index] ?? BLANK;
      shown[index] = cell;
      output += this.moveTo(index, grid) + this.put(cell);
      // Terminals disagree on where the cursor rests after the last column.
      this.cursor = (index + 1) % columns === 0 ? -1 : index + 1;
    }
    return output && BEGIN_FRAME + output + END_FRAME;
  }

  /** By the shortest way. */
  private moveTo(index: number, { cells, columns }: Grid): string {
    const { cursor } = this;
    if (index === cursor) return '';
    const row = Math.floor(index / columns);
    const column = index % columns;
    const absolute = `\x1b[${row + 1};${column + 1}H`;
    if (cursor < 0) return absolute;
    const down = row - Math.floor(cursor / columns);
    if (down === 0 && this.canSpaceOver(cells, index)) return ' '.repeat(index - cursor);
    const relative = moveDown(down) + moveAcross(column - (cursor % columns));
    return relative.length < absolute.length ? relative : absolute;
  }

  private canSpaceOver(cells: Int32Array, index: number): boolean {
    const gap = index - this.cursor;
    const isShort = (gap === 1 || gap === 2) && !(this.style & REVERSE);
    return isShort && cells[this.cursor] === BLANK && cells[index - 1] === BLANK;
  }

  private put(cell: number): string {
    if (cell === BLANK && !(this.style & REVERSE)) return ' ';
    const style = this.display.colour ? styleOf(cell) : styleOf(cell) & ~COLOUR_BITS;
    const prefix = style === this.style ? '' : changeStyle(this.style, style);
    this.style = style;
    const character = String.fromCharCode(codeOf(cell));
    return prefix + (this.display.unicode ? character : asciiFor(character));
  }
}
