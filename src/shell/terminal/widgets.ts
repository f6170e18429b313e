import { clamp } from '../../core/numbers.ts';
import { wrap } from '../../core/text.ts';
import { BOLD, CYAN, DIM, GREEN, type Grid, MAGENTA, PLAIN, YELLOW } from '../../platform/terminal/grid.ts';
import type { Key } from '../../platform/terminal/keys.ts';
import type { Scene } from '../../platform/terminal/scene.ts';
import type { News } from '../news.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Line {
  readonly text: string;
  readonly style?: number;
}

export const GAP: Line = { text: '' };

export const FULL_COLUMNS = 80;
const FULL_ROWS = 24;
const NO_BREAK = '\u2060';

/** A box of at most the given size, in the middle of the window. */
export function centredBox(grid: Grid, mostColumns = FULL_COLUMNS, mostRows = FULL_ROWS): Box {
  const width = Math.min(grid.columns, mostColumns);
  const height = Math.min(grid.rows, mostRows);
  return { left: (grid.columns - width) >> 1, top: (grid.rows - height) >> 1, width, height };
}

export function drawRule(grid: Grid, { left, width }: Box, row: number, ends = '├┤', style = DIM): void {
  grid.repeat(left, row, '─', width, style);
  grid.text(left, row, ends.charAt(0), style);
  grid.text(left + width - 1, row, ends.charAt(1), style);
}

function drawBorder(grid: Grid, box: Box, style: number): void {
  drawRule(grid, box, box.top, '╭╮', style);
  drawRule(grid, box, box.top + box.height - 1, '╰╯', style);
  for (let row = box.top + 1; row < box.top + box.height - 1; row++) {
    grid.text(box.left, row, '│', style);
    grid.text(box.left + box.width - 1, row, '│', style);
  }
}

/** A titled border with a status bar along its foot. Returns the status bar's row. */
export function drawWindow(grid: Grid, box: Box, title: string): number {
  const statusRow = box.top + box.height - 2;
  drawBorder(grid, box, DIM);
  drawRule(grid, box, statusRow - 1);
  grid.text(box.left + 2, box.top, ` ${title} `, BOLD);
  return statusRow;
}

export type Hint = readonly [key: string, action: string];

/** As many as fit in the box's status bar, in order. */
export function drawHints(grid: Grid, box: Box, hints: readonly Hint[]): void {
  const row = box.top + box.height - 2;
  let column = box.left + 2;
  for (const [key, action] of hints) {
    if (column + key.length + action.length + 3 >= box.left + box.width) return;
    column = grid.text(grid.text(column, row, `[${key}]`, CYAN) + 1, row, action) + 2;
  }
}

/** One under another, from `top` down. */
export function drawLines(grid: Grid, left: number, top: number, lines: readonly Line[]): void {
  for (const [index, { text, style }] of lines.entries()) grid.text(left, top + index, text, style);
}

/** As `drawLines`, but each in the middle of the box's width. */
export function drawCentred(grid: Grid, { left, width }: Box, top: number, ...lines: Line[]): void {
  for (const [index, { text, style }] of lines.entries())
    grid.text(left + ((width - text.length) >> 1), top + index, text, style);
}

export function drawMeter(
  grid: Grid,
  column: number,
  row: number,
  width: number,
  share: number,
  style: number,
): void {
  const filled = Math.round(clamp(share, 0, 1) * width);
  grid.repeat(column, row, '█', filled, style);
  grid.repeat(column + filled, row, '░', width - filled, DIM);
}

/** Each part of a reward, such as "+1 Fish Rank", stays on one line. */
function wrapText(text: string, width: number): string[] {
  const joined = text.replace(/\+\d[^,]*/g, (part) => part.replaceAll(' ', NO_BREAK));
  return wrap(joined, width).map((line) => line.replaceAll(NO_BREAK, ' '));
}

export function wrapLines(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) =>
    line.text ? wrapText(line.text, width).map((text) => ({ ...line, text })) : line,
  );
}

const TONE_STYLES: Readonly<Record<News['tone'], number>> = {
  reward: GREEN | BOLD,
  honour: YELLOW,
  discovery: MAGENTA,
  note: PLAIN,
  flavor: PLAIN,
  goal: CYAN,
};

export const newsLines = (news: readonly News[]): Line[] =>
  news.map(({ text, tone }) => ({ text, style: TONE_STYLES[tone] }));

export const clip = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, width - 1)}…` : text;

const OVERLAY_TEXT_COLUMNS = 58;

/** A card that hangs near the top of `over`, leaving the foot of the scene in view. */
export function drawOverlay(grid: Grid, over: Box, title: Line, body: readonly Line[]): void {
  const lines = wrapLines(body, Math.min(OVERLAY_TEXT_COLUMNS, over.width - 6));
  const width = Math.max(title.text.length + 4, ...lines.map((line) => line.text.length)) + 4;
  const height = Math.min(lines.length + 4, over.height - 4);
  const box = {
    left: over.left + ((over.width - width) >> 1),
    top: over.top + (height > 10 ? 1 : 3),
    width,
    height,
  };
  // Whole rows, or scraps of words would show on either side.
  for (let row = 0; row < height; row++) grid.repeat(over.left + 1, box.top + row, ' ', over.width - 2);
  drawBorder(grid, box, title.style ?? PLAIN);
  drawCentred(grid, box, box.top, { text: ` ${title.text} `, style: (title.style ?? PLAIN) | BOLD });
  drawCentred(grid, box, box.top + 2, ...lines.slice(0, height - 3));
}

const STEPS: Readonly<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1 };
const TURNS: Readonly<Record<string, number>> = { left: -1, right: 1, tab: 1 };

/** The index after an up or down key, wrapping round. */
export const stepped = (index: number, key: Key, count: number): number =>
  (index + count + (STEPS[key.name] ?? 0)) % count;

/** The index after a left or right key, wrapping round. */
export const turned = (index: number, key: Key, count: number): number =>
  (index + count + (TURNS[key.name] ?? 0)) % count;

export const isConfirm = (key: Key): boolean =>
  key.phase === 'press' && ['enter', 'space'].includes(key.name);

export const isBack = (key: Key): boolean => key.phase === 'press' && ['escape', 'q'].includes(key.name);

/** A window behind the board. `draw` gives its hints, and the way back is added to them. */
export function menuScene(
  title: string,
  menu: { draw(grid: Grid, box: Box): Hint[]; key(key: Key): void },
): (finish: () => void) => Scene {
  return (finish) => ({
    draw(grid) {
      const box = centredBox(grid);
      drawWindow(grid, box, title);
      drawHints(grid, box, [...menu.draw(grid, box), ['Esc', 'Back']]);
    },
    key: (key) => (isBack(key) ? finish() : key.phase !== 'release' && menu.key(key)),
  });
}
