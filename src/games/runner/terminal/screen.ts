import { BOLD, DIM, GREEN, type Grid, RED } from '../../../platform/terminal/grid.ts';
import {
  type Box,
  centredBox,
  drawOverlay,
  drawWindow,
  FULL_COLUMNS,
  GAP,
  type Line,
} from '../../../shell/terminal/widgets.ts';
import { FIELD_COLUMNS, FIELD_ROWS } from '../rules/field.ts';
import { type Run, scoreOf } from '../rules/run.ts';
import { endingOf } from '../texts.ts';

export interface Layout {
  readonly window: Box;
  /** The field and its border. */
  readonly arena: Box;
  /** Undefined when the terminal is too narrow for it. */
  readonly panel: Box | undefined;
  readonly statusRow: number;
}

export function drawField(grid: Grid, field: Grid, arena: Box): void {
  grid.paste(field, arena.left + 1, arena.top + 1);
}

/** The window that playing and watching share, with `field` in it. */
export function drawScreen(grid: Grid, field: Grid, title: string, run: Run): Layout {
  const hasPanel = grid.columns >= FULL_COLUMNS;
  const window = centredBox(grid, hasPanel ? FULL_COLUMNS : FIELD_COLUMNS + 2, FIELD_ROWS + 4);
  const arena = { ...window, width: FIELD_COLUMNS + 2 };
  const statusRow = drawWindow(grid, window, title);
  const edge = arena.left + arena.width - 1;
  const score = ` Score: ${scoreOf(run)}${run.endless ? '' : `/${run.obstacles.laid}`} `;
  grid.text(edge - 1 - score.length, window.top, score, BOLD);
  drawField(grid, field, arena);
  if (!hasPanel) return { window, arena, panel: undefined, statusRow };
  grid.text(edge, window.top, '┬', DIM);
  for (let row = 1; row <= FIELD_ROWS; row++) grid.text(edge, window.top + row, '│', DIM);
  grid.text(edge, statusRow - 1, '┴', DIM);
  const panel = {
    left: edge + 2,
    top: window.top + 1,
    width: window.width - arena.width - 3,
    height: FIELD_ROWS,
  };
  return { window, arena, panel, statusRow };
}

export function drawEnding(grid: Grid, window: Box, run: Run, details: readonly Line[] = []): void {
  const { title, message } = endingOf(run);
  const body = [{ text: message }, ...(details.length > 0 ? [GAP] : []), ...details];
  drawOverlay(grid, window, { text: title, style: run.result === 'win' ? GREEN : RED }, body);
}
