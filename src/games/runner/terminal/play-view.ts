import * as runs from '../../../messages/compiled/runs.ts';
import { BOLD, CYAN, DIM, GREEN, type Grid, Layer, RED, YELLOW } from '../../../platform/terminal/grid.ts';
import { paceMark } from '../../../progress/high-scores.ts';
import type { Attempt } from '../../../shell/runs/attempt.ts';
import { modeTitle } from '../../../shell/runs/game.ts';
import {
  type Box,
  drawHints,
  drawOverlay,
  GAP,
  type Hint,
  type Line,
  newsLines,
  wrapLines,
} from '../../../shell/terminal/widgets.ts';
import { anticipated } from '../rules/game.ts';
import { TITLE } from '../rules/identity.ts';
import { scoreOf } from '../rules/run.ts';
import type { Runner } from '../runs.ts';
import { missText } from '../texts.ts';
import { drawGhost, drawRunner, drawTrack, type FieldStyle, newField } from './field-view.ts';
import { drawEndlessStatus, drawPanel } from './panel.ts';
import { drawEnding, drawField, drawScreen, type Layout } from './screen.ts';

const PLAY_HINTS: readonly Hint[] = [
  ['Space/Up', 'Jump'],
  ['Down', 'Duck'],
  ['Esc', 'Forfeit'],
  ['P', 'Pause'],
];

const PANEL_TEXT_COLUMNS = 25;

function termsOf({ terms, ghost }: Attempt<Runner>): Line {
  if (terms) return { text: terms.text, ...(terms.pays && { style: GREEN }) };
  return { text: ghost ? 'Your best runs behind you.' : 'Near misses multiply coins.' };
}

/** Returns the function that draws `attempt` as it then stands. */
export function playView(
  attempt: Attempt<Runner>,
  style: FieldStyle,
  notice: string | undefined,
  canPost = false,
): (grid: Grid) => void {
  const { game, ghost, best, pace } = attempt;
  const field = newField();
  const terms = termsOf(attempt);
  const standing = [best > 0 && `Best so far: ${best}`, paceMark(pace) && `Playing${paceMark(pace)}`];
  const notes = wrapLines(
    [terms, ...standing.flatMap((text) => (text ? { text, style: DIM } : []))],
    PANEL_TEXT_COLUMNS,
  );

  function drawPhase(grid: Grid, { window, arena, statusRow }: Layout): void {
    if (attempt.showsResult) drawResult(grid, window, attempt, canPost);
    else if (game.isAsking) {
      const end = grid.text(window.left + 2, statusRow, runs.forfeitPrompt, RED | BOLD);
      grid.text(end + 1, statusRow, 'or any key to run');
    } else drawHints(grid, window, PLAY_HINTS);
    if (game.isAsking) return;
    if (game.phase === 'ready') {
      const start = { text: 'Press Space or Up to start', style: BOLD };
      const warning = notice ? [GAP, { text: notice, style: RED }] : [];
      const title = { text: modeTitle(game.setup.mode), style: YELLOW };
      drawOverlay(grid, arena, title, [start, GAP, terms, ...warning]);
    }
    if (game.phase === 'paused')
      drawOverlay(grid, arena, { text: 'Paused', style: CYAN }, [{ text: 'Press any key to run on' }]);
  }

  const surround = new Layer();
  let arena: Box;

  function drawAll(grid: Grid): void {
    const layout = drawScreen(grid, field, TITLE, game.run);
    if (layout.panel) drawPanel(grid, layout.panel, game.setup, game.run, notes);
    drawPhase(grid, layout);
    arena = layout.arena;
  }

  return (grid) => {
    const { run } = game;
    drawTrack(field, run, style);
    if (run.endless) drawEndlessStatus(field, run);
    if (ghost && ghost.run.tick > 0) drawGhost(field, ghost.run, run);
    drawRunner(field, anticipated(game), style);
    if (game.phase !== 'playing') return drawAll(grid);
    // In a run, nothing around the field changes unless the score does.
    surround.fill(grid, scoreOf(run), () => drawAll(grid));
    drawField(grid, field, arena);
  };
}

function drawResult(grid: Grid, window: Box, attempt: Attempt<Runner>, canPost: boolean): void {
  const { game, news, lesson, offersNewCourse } = attempt;
  if (!news) return;
  const miss = lesson ? [{ text: missText(lesson.miss), style: CYAN | BOLD }] : [];
  drawEnding(grid, window, game.run, [...miss, ...newsLines(news)]);
  drawHints(grid, window, [
    ['R', 'Retry'],
    ...(canPost ? [['S', 'Post score'] as const] : []),
    ...(lesson ? [['H', 'Show me how'] as const] : []),
    ['Any key', 'Leave'],
    ...(offersNewCourse ? [['N', 'New course'] as const] : []),
  ]);
}
