import { bottomRow } from './body.ts';
import { columnOf, FIELD_COLUMNS, FIELD_ROWS, FLOOR_ROW, RUNNER_LEFT } from './field.ts';
import { CEILING_GLYPH, EARTH_GLYPH, FLOOR_GLYPH, RUNNER_GLYPHS, TRAP_GLYPHS } from './glyphs.ts';
import { SHAPES } from './obstacles.ts';
import { poseOf } from './pose.ts';
import type { Run } from './run.ts';

const FILLS: Readonly<Record<number, string>> = {
  0: CEILING_GLYPH,
  [FLOOR_ROW]: FLOOR_GLYPH,
  [FLOOR_ROW + 1]: EARTH_GLYPH,
};

/** A tier's field in bare ASCII. */
export function plainPicture(run: Run): string[] {
  const rows = Array.from({ length: FIELD_ROWS }, (_, row) =>
    Array<string>(FIELD_COLUMNS).fill(FILLS[row] ?? ' '),
  );
  const put = (column: number, row: number, text: string) =>
    [...text].forEach((character, offset) => {
      const cells = rows[row];
      if (cells?.[column + offset]) cells[column + offset] = character;
    });
  for (const { x, kind } of run.obstacles.slots) {
    if (kind === 'pit') continue;
    for (let row = SHAPES[kind].top; row <= SHAPES[kind].bottom; row++)
      put(columnOf(x, run.distance), row, TRAP_GLYPHS[kind]);
  }
  RUNNER_GLYPHS[poseOf(run)].toReversed().forEach((line, index) => {
    put(RUNNER_LEFT, bottomRow(run.body) - index, line);
  });
  return rows.map((cells) => cells.join(''));
}
