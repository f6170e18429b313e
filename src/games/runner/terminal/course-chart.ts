import type { Span } from '../../../core/playback.ts';
import { codeOf, Grid } from '../../../platform/terminal/grid.ts';
import { FLOOR_ROW, HEAD_ROW, RUNNER_LEFT } from '../rules/field.ts';
import { FLOOR_GLYPH } from '../rules/glyphs.ts';
import { advanceScroll, startLine, type Timetable } from '../rules/hazards.ts';
import type { Obstacle } from '../rules/obstacles.ts';
import type { Tuning } from '../rules/tuning.ts';
import { drawObstacle } from './field-view.ts';

const STRIP_COLUMNS = 72;
const MARK_ROW = FLOOR_ROW + 1;

/** The course in strips, with `=` under the floor wherever the runner's back foot may take off. */
export function chartCourse(
  obstacles: readonly Obstacle[],
  tuning: Tuning,
  timetable: Timetable,
  jumps: readonly Span[],
): string[] {
  const length = Math.ceil(obstacles.at(-1)?.x ?? 0) + 8;
  const chart = new Grid(length, MARK_ROW + 1);
  chart.repeat(0, FLOOR_ROW, FLOOR_GLYPH, length);
  for (const obstacle of obstacles) drawObstacle(chart, obstacle, Math.round(obstacle.x));
  chart.repeat(0, MARK_ROW, ' ', length);

  const scroll = startLine();
  for (const { first, last } of jumps) {
    while (scroll.tick < last) {
      if (scroll.tick + 1 >= first) chart.text(Math.round(scroll.distance) + RUNNER_LEFT, MARK_ROW, '=');
      advanceScroll(scroll, tuning);
      if (scroll.tick > (timetable.hazards[scroll.passed]?.contact.last ?? last)) scroll.passed++;
    }
  }

  const lines: string[] = [];
  for (let from = 0; from < length; from += STRIP_COLUMNS) {
    for (let row = HEAD_ROW; row <= MARK_ROW; row++) {
      const whole = chart.cells.subarray(row * length, (row + 1) * length);
      const cells = whole.subarray(from, from + STRIP_COLUMNS);
      const label = row === FLOOR_ROW ? String(from) : '';
      lines.push(`${label.padStart(7)} ${String.fromCharCode(...cells.map(codeOf))}`.trimEnd());
    }
  }
  return lines;
}
