import { at } from '../../../core/lists.ts';
import { elapsedText } from '../../../core/text.ts';
import { TURN } from '../../../core/trig.ts';
import {
  BOLD,
  CYAN,
  DIM,
  GREEN,
  type Grid,
  MAGENTA,
  PLAIN,
  RED,
  YELLOW,
} from '../../../platform/terminal/grid.ts';
import { paceMark } from '../../../progress/high-scores.ts';
import { chosen } from '../../../progress/settings.ts';
import {
  type Box,
  centredBox,
  clip,
  drawCentred,
  drawLines,
  drawMeter,
  drawOverlay,
  drawRule,
  drawWindow,
  FULL_COLUMNS,
  type Line,
  wrapLines,
} from '../../../shell/terminal/widgets.ts';
import { termsOf } from '../../../shell/terms.ts';
import { MAZE_CHALLENGE } from '../cabinet.ts';
import type { Duel } from '../duel.ts';
import { SPRINT_ID, TITLE } from '../rules/identity.ts';
import { CLASSIC, SPRINT } from '../rules/locked.ts';
import type { Point } from '../rules/maze.ts';
import type { Sight } from '../rules/sight.ts';
import { NEEDLE_LENGTH, type ThingKind } from '../rules/view.ts';
import { TORCH } from '../settings.ts';
import { goalText, rivalText, scoreText, troubleNotice } from '../texts.ts';
import { GLOWS, PLAYER, SPRITES } from './glyphs.ts';
import { drawTorchView } from './torch-view.ts';

const PANEL_COLUMNS = 31;
const POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');

const bearingOf = ([x, y]: Point) =>
  at(POINTS, Math.round((Math.atan2(x, -y) / TURN + 1) * POINTS.length) % POINTS.length);

/** Nine columns by five rows about its middle. */
function drawCompass(grid: Grid, column: number, row: number, needle: Point | null): void {
  ['╭── N ──╮', '│       │', 'W   ·   E', '│       │', '╰── S ──╯'].forEach((line, index) => {
    grid.text(column - 4, row - 2 + index, line, needle ? CYAN : DIM);
  });
  if (!needle) return;
  const [x, y] = [needle[0] / NEEDLE_LENGTH, needle[1] / NEEDLE_LENGTH];
  const shaft = '─╲│╱'.charAt(Math.round(Math.atan2(y, x) / (Math.PI / 4) + 4) % 4);
  grid.text(column, row, shaft, BOLD);
  grid.text(column + Math.round(x * 3), row + Math.round(y), '◆', GREEN | BOLD);
}

function drawLegend(grid: Grid, column: number, row: number, artifact: string): void {
  const entries: readonly (readonly [ThingKind, string])[] = [
    ['key', 'your key'],
    ['exit', 'your exit'],
    ['compass', 'compass'],
    ['artifact', artifact],
    ['tree', 'landmark'],
    ['rivalKey', "rival's"],
  ];
  entries.forEach(([kind, label], index) => {
    const { text, style } = SPRITES[kind];
    const line = row + (index >> 1);
    grid.text(grid.text(column + (index % 2) * 14, line, text, style) + 1, line, label, DIM);
  });
}

function drawPanel(grid: Grid, box: Box, duel: Duel, sight: Sight): void {
  const { client } = duel;
  const { top } = box;
  const left = box.left + 2;
  const width = box.width - 4;
  const termsRow = drawWindow(grid, box, TITLE);
  const clock = ` ${elapsedText(duel.now - client.startsAt)} `;
  grid.text(left + width - clock.length, top, clock, BOLD);
  grid.text(left, top + 1, clip(`${PLAYER.mark} ${client.name}`, width), PLAYER.style);
  grid.text(left, top + 2, clip(`${SPRITES.rival.mark} ${client.rivalName}`, width), SPRITES.rival.style);
  drawRule(grid, box, top + 3);
  if (client.sprint) grid.text(left, top + 3, ` Rounds ${scoreText(client)} `, BOLD);
  if (sight.rival)
    grid.text(left, top + 5, rivalText(sight.rival), sight.rival.stage > 0 ? MAGENTA | BOLD : DIM);
  grid.text(left, top + 4, goalText(sight), GREEN | BOLD);
  drawCompass(grid, left + 4, top + 8, sight.arrow?.way ?? null);
  const status = (row: number, label: string, value: string | false) => {
    grid.text(left + 12, top + row, label);
    grid.text(left + 19, top + row, value || '-', value ? GREEN | BOLD : DIM);
  };
  status(6, 'Key', sight.hasKey && 'held');
  status(7, 'Exit', sight.needle ? bearingOf(sight.needle) : false);
  status(8, 'Flare', false);
  if (sight.wideMoves > 0)
    drawMeter(
      grid,
      left + 19,
      top + 8,
      8,
      sight.wideMoves / (client.sprint ? SPRINT : CLASSIC).wideMoves,
      MAGENTA,
    );
  grid.text(left + 12, top + 10, `Moves  ${client.sequence}`);
  drawRule(grid, box, top + 11);
  drawLegend(grid, left, top + 12, client.sprint ? 'flame' : 'artifact');
  drawRule(grid, box, top + 15);
  drawLines(grid, left, top + 16, wrapLines([termsLine(duel)], width).slice(0, termsRow - top - 17));
  grid.text(left, termsRow, `Seed hash ${client.hash.slice(0, 16)}`, DIM);
}

const ARROWS = { middle: ['Middle', MAGENTA], key: ['Key', GREEN], exit: ['Exit', CYAN] } as const;

/** The circle of light leaves the corners free. */
function drawCorners(grid: Grid, { left, top, width, height }: Box, duel: Duel, sight: Sight): void {
  const right = (row: number, text: string, style: number) =>
    grid.text(left + width - text.length, row, text, style);
  grid.text(left, top, goalText(sight), GREEN | BOLD);
  grid.text(left, top + 1, sight.hasKey ? 'Key held' : 'No key', sight.hasKey ? GREEN : DIM);
  right(top, elapsedText(duel.now - duel.client.startsAt), BOLD);
  right(top + 1, `Moves ${duel.client.sequence}`, PLAIN);
  if (sight.rival) grid.text(left, top + height - 2, rivalText(sight.rival), MAGENTA);
  right(top + 2, scoreText(duel.client) ?? '', BOLD);
  if (sight.arrow) {
    const [label, style] = ARROWS[sight.arrow.to];
    grid.text(left, top + height - 1, `${label} ${bearingOf(sight.arrow.way)}`, style | BOLD);
  }
  if (sight.wideMoves > 0) right(top + height - 1, `Flare ${sight.wideMoves}`, MAGENTA | BOLD);
}

function termsLine({ session, mode, client }: Duel): Line {
  if (mode === 'online') return { text: `Room ${client.code}` };
  if (mode === SPRINT_ID) return { text: 'Flame, key, exit. Two rounds win.' };
  const { text, pays } = termsOf(session.host.profile, MAZE_CHALLENGE, mode);
  return { text, ...(pays && { style: GREEN }) };
}

/** What is wrong with either player's connection. */
export function troubleOf(duel: Duel): Line | undefined {
  const text = troubleNotice(duel);
  return text ? { text, style: BOLD | (duel.status.state === 'open' ? MAGENTA : RED) } : undefined;
}

/** `foot` takes the last row. The maze has no frame, so that the widest sight fits in 24 rows. */
export function drawRace(grid: Grid, duel: Duel, sight: Sight, foot: Line): void {
  const screen = centredBox(grid);
  const height = screen.height - 1;
  const panelColumns = screen.width === FULL_COLUMNS ? PANEL_COLUMNS : 0;
  const arena = { ...screen, width: screen.width - panelColumns, height };
  const middle: Point = [arena.left + (arena.width >> 1), arena.top + (height >> 1)];
  drawTorchView(grid, middle, sight, GLOWS[chosen(duel.session.host.profile, TORCH).value]);
  if (panelColumns)
    drawPanel(grid, { ...arena, left: arena.left + arena.width, width: panelColumns }, duel, sight);
  else drawCorners(grid, arena, duel, sight);

  if (duel.phase === 'countdown') {
    const seconds = Math.ceil((duel.client.startsAt - duel.now) / 1000);
    const against = `Against ${duel.client.rivalName}${paceMark(duel.pace)}`;
    drawCentred(grid, arena, middle[1] - 9, { text: against, style: BOLD });
    drawCentred(grid, arena, middle[1] + 9, { text: `Ready… ${seconds}`, style: YELLOW | BOLD });
  }
  if (duel.session.phase === 'paused') {
    // Or a pause would be free time to study the maze.
    for (let row = 0; row < height; row++) grid.repeat(arena.left, arena.top + row, ' ', arena.width);
    drawOverlay(grid, arena, { text: 'Paused', style: CYAN }, [{ text: 'Press any key to go on' }]);
  }
  const lines = wrapLines([foot], screen.width);
  lines.forEach((line, index) => {
    const row = screen.top + screen.height - lines.length + index;
    grid.repeat(screen.left, row, ' ', screen.width);
    drawCentred(grid, screen, row, line);
  });
}
