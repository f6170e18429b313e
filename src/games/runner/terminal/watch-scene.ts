import { BOLD, CYAN, DIM, GREEN, type Grid, RED, REVERSE } from '../../../platform/terminal/grid.ts';
import type { Scene } from '../../../platform/terminal/scene.ts';
import { type Clip, gaugeOf, Viewer } from '../../../shell/runs/viewer.ts';
import { drawCentred, drawHints, type Hint, isBack, wrapLines } from '../../../shell/terminal/widgets.ts';
import { columnOf, FIELD_COLUMNS, FLOOR_ROW, TICK_MS } from '../rules/field.ts';
import type { Miss } from '../rules/miss.ts';
import type { Runner } from '../runs.ts';
import { missText, roomText } from '../texts.ts';
import { drawGhost, drawRunner, drawTrack, type FieldStyle, newField } from './field-view.ts';
import { drawEndlessStatus, drawPanel } from './panel.ts';
import { drawEnding, drawScreen } from './screen.ts';

const GAUGE_COLUMNS = 40;
const GAUGE_ROW = 5;

const LESSON_NOTES = wrapLines(
  [{ text: 'Jump or duck on the marked floor. The faint runner is your attempt.' }],
  25,
);

/** The ticks around the move as a bar: the room that it had, the player's press, and the present. */
function drawGauge(field: Grid, miss: Miss, tick: number): void {
  const { room, pressedAt } = miss;
  const shareAt = gaugeOf(miss);
  const left = (FIELD_COLUMNS - GAUGE_COLUMNS) >> 1;
  const columnAt = (time: number) => left + Math.floor(shareAt(time) * GAUGE_COLUMNS);
  const box = { left: 0, top: 0, width: FIELD_COLUMNS, height: 0 };
  drawCentred(field, box, GAUGE_ROW - 3, { text: missText(miss), style: CYAN | BOLD });
  drawCentred(field, box, GAUGE_ROW - 2, { text: roomText(miss) });
  field.repeat(left, GAUGE_ROW, '─', GAUGE_COLUMNS, DIM);
  field.repeat(columnAt(room.first), GAUGE_ROW, '█', columnAt(room.last + 1) - columnAt(room.first), GREEN);
  if (pressedAt !== null) field.text(columnAt(pressedAt), GAUGE_ROW + 1, '▲ you', RED | BOLD);
  if (shareAt(tick) >= 0 && shareAt(tick) < 1) field.text(columnAt(tick), GAUGE_ROW - 1, '▼');
}

function drawClip(
  field: Grid,
  { main: { run }, ghost, clip: { lesson } }: Viewer<Runner>,
  style: FieldStyle,
): void {
  drawTrack(field, run, { ...style, scenery: style.scenery && !lesson });
  if (lesson && ghost) {
    const { floor, miss } = lesson;
    const from = columnOf(floor.from, run.distance);
    field.repeat(from, FLOOR_ROW, '=', columnOf(floor.to, run.distance) - from + 1, GREEN | REVERSE);
    drawGauge(field, miss, run.tick);
    drawGhost(field, ghost.run, run);
  } else if (run.endless) drawEndlessStatus(field, run);
  drawRunner(field, run, style);
}

/** Plays a replay or a lesson. After a lesson, the player may go straight to a retry. */
export const watchScene =
  (clip: Clip<Runner>, style: FieldStyle) =>
  (finish: (next: 'retry' | 'back') => void): Scene => {
    const field = newField();
    const viewer = new Viewer(clip);
    const { lesson } = clip;

    const hints = (): Hint[] => [
      ['Space', viewer.isOver ? 'Again' : viewer.isPaused ? 'Play' : 'Pause'],
      lesson ? ['R', 'Retry'] : ['F', viewer.isFast ? 'Normal' : 'Fast'],
      ['Esc', 'Back'],
    ];

    return {
      draw(grid) {
        const { run } = viewer.main;
        drawClip(field, viewer, style);
        const { window, panel } = drawScreen(grid, field, lesson ? 'Show me how' : 'Replay', run);
        if (panel) drawPanel(grid, panel, clip.setup, run, lesson ? LESSON_NOTES : []);
        if (run.result && !lesson) drawEnding(grid, window, run);
        drawHints(grid, window, hints());
      },
      advance(now) {
        viewer.advance(now);
        return viewer.isPaused || viewer.isOver ? undefined : TICK_MS - 1;
      },
      key(key) {
        if (key.phase !== 'press') return;
        if (key.name === 'f') viewer.isFast = !viewer.isFast;
        else if (key.name === 'r' && lesson) finish('retry');
        else if (key.name === 'space') viewer.playOrPause();
        else if (isBack(key) || viewer.isOver) finish('back');
      },
      interrupt() {
        viewer.isPaused = true;
      },
    };
  };
