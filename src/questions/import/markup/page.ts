// What Word, HTML and Markdown are all turned into: lines of our own text, with their emphasis and pictures beside it.
import * as say from '../../../messages/compiled/codes/readers.ts';
import { Unreadable } from '../harvest.ts';
import { formula, JOINER, type Script, withScript } from './scripts.ts';

export type Style = 'bold' | 'italic' | 'underline' | 'highlight' | 'struck' | `colour ${string}`;

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly style: Style;
}

export interface RichText {
  readonly text: string;
  /** Their addresses, as the file gives them. */
  readonly pictures: readonly string[];
  /** It held a sound, a chart or the like, which a question cannot. */
  readonly hasLostPart: boolean;
}

export interface Line extends RichText {
  readonly row: number;
  readonly spans: readonly Span[];
  readonly indent: number;
  /** The number of blank lines before it. */
  readonly gap: number;
  readonly role?: 'heading' | 'code' | undefined;
}

export interface Table {
  readonly row: number;
  readonly cells: string[][];
}

/** Forty for each question of the largest set. */
const MOST_LINES = 200_000;
/** Far past any question's limit. A longer line keeps no emphasis, so that it costs no more than its length. */
export const LONGEST_LINE = 10_000;
const TAB_WIDTH = 4;

/** Marks of direction and soft hyphens, which come unseen with pasted text. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]/g;

const shifted = (spans: readonly Span[], by: number) =>
  spans.map(({ from, to, style }) => ({ from: from + by, to: to + by, style }));

/** Part of a line. Its pictures go with the part that ends it. */
export function sliceOf(line: Line, from: number, to = line.text.length): Line {
  const part = line.text.slice(from, to);
  const start = from + part.length - part.trimStart().length;
  const spans = line.spans.filter((span) => span.to > start && span.from < to);
  return {
    ...line,
    text: part.trim(),
    spans: shifted(spans, -start),
    ...(from > 0 && { gap: 0 }),
    ...(to < line.text.length && { pictures: [], hasLostPart: false }),
  };
}

export function joined(left: Line, joint: string, right: Line): Line {
  const text = left.text + joint + right.text;
  if (text.length > LONGEST_LINE) return { ...left, text };
  return {
    ...left,
    text,
    spans: [...left.spans, ...shifted(right.spans, left.text.length + joint.length)],
    pictures: [...left.pictures, ...right.pictures],
    hasLostPart: left.hasLostPart || right.hasLostPart,
  };
}

export const together = (pieces: readonly RichText[], joint: string): RichText => ({
  text: pieces.flatMap(({ text }) => text || []).join(joint),
  pictures: pieces.flatMap(({ pictures }) => pictures),
  hasLostPart: pieces.some(({ hasLostPart }) => hasLostPart),
});

const indented = (line: Line): RichText =>
  line.role === 'code' ? { ...line, text: ' '.repeat(line.indent) + line.text } : line;

export const richTextOf = (lines: readonly Line[]): RichText => together(lines.map(indented), '\n');

export const plainText = (text: string): RichText => ({ text, pictures: [], hasLostPart: false });

export class Page {
  readonly lines: Line[] = [];
  readonly tables: Table[] = [];
  /** Of the line being written. */
  row = 1;
  role: Line['role'];
  #text = '';
  #spans: Span[] = [];
  #pictures: string[] = [];
  #hasLostPart = false;
  #gap = 0;
  /** The last thing written, which tells whether a space or a joiner is needed. */
  #last = '';

  get endsInSpace(): boolean {
    return !this.#last || this.#last.endsWith(' ');
  }

  write(raw: string, styles: readonly Style[] = []): void {
    const text = raw.replace(UNSEEN, '').replaceAll('\u00a0', ' ');
    if (!text) return;
    if (this.#last.length > 1 && this.#last.endsWith('$') && /^\d/.test(text)) this.#text += JOINER;
    this.#append(text, styles);
  }

  #append(text: string, styles: readonly Style[], from = this.#text.length): void {
    this.#text += text;
    this.#last = text;
    const to = this.#text.length;
    if (to <= LONGEST_LINE) for (const style of styles) this.#spans.push({ from, to, style });
  }

  writeFormula(tex: string, styles: readonly Style[]): void {
    if (!tex.trim()) return;
    const isNumber = /^-?\d+([.,]\d+)?$/.test(tex);
    this.#append(isNumber ? tex : (/\d/.test(this.#last.slice(-1)) ? JOINER : '') + formula(tex), styles);
  }

  writeScript(text: string, script: Script, styles: readonly Style[]): void {
    const before = this.#text;
    if (before.length > LONGEST_LINE) return;
    this.#text = '';
    this.#append(
      withScript(before, text.replace(UNSEEN, '').replace(/\s/g, ' '), script),
      styles,
      before.length,
    );
  }

  addPicture(address: string): void {
    this.#pictures.push(address);
  }

  losePart(): void {
    this.#hasLostPart = true;
  }

  /** Returns whether the line held anything. */
  endLine(): boolean {
    const text = this.#text.trim();
    const isFilled = text !== '' || this.#pictures.length > 0 || this.#hasLostPart;
    if (isFilled) {
      const lead = this.#text.slice(0, this.#text.length - this.#text.trimStart().length);
      const count = this.lines.push({
        row: this.row,
        text,
        spans: shifted(this.#spans, -lead.length),
        pictures: this.#pictures,
        hasLostPart: this.#hasLostPart,
        indent: Math.min(lead.replaceAll('\t', ' '.repeat(TAB_WIDTH)).length, 40),
        gap: this.#gap,
        role: this.role,
      });
      if (count > MOST_LINES)
        throw new Unreadable(({ name }) => say.tooManyLines({ name, most: MOST_LINES }));
      this.#gap = 0;
      this.#spans = [];
      this.#pictures = [];
      this.#hasLostPart = false;
    } else this.#spans.length = 0;
    this.#text = '';
    this.#last = '';
    return isFilled;
  }

  /** Ends a line that is a blank one if it is empty. */
  breakLine(): void {
    if (!this.endLine()) this.#gap++;
  }

  /** A row of plain cells becomes a line with tabs. Any other row was a layout, and is read cell by cell. */
  writeTable<Cell>(rows: readonly (readonly Cell[])[], writeCell: (cell: Cell) => void): void {
    this.endLine();
    const table: Table = { row: this.row, cells: [] };
    for (const row of rows) {
      const start = this.lines.length;
      const gap = this.#gap;
      const cells = row.map((cell) => {
        writeCell(cell);
        this.endLine();
        return this.lines.splice(start);
      });
      table.cells.push(cells.map((lines) => richTextOf(lines).text));
      const lines = cells.flat();
      const isPlain = lines.length > 0 && cells.every(({ length }) => length <= 1);
      const written = isPlain
        ? [{ ...lines.reduce((left, right) => joined(left, '\t', right)), gap }]
        : lines;
      for (const line of written) this.lines.push(line);
      this.#gap = 0;
    }
    this.tables.push(table);
  }
}
