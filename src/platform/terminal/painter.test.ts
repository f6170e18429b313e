import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOLD, COLOUR_BITS, codeOf, DIM, Grid, RED, REVERSE, styleOf } from './grid.ts';
import { Painter } from './painter.ts';

const [COLUMNS, ROWS] = [14, 5];

const stroke = fc.record({
  column: fc.integer({ min: -3, max: COLUMNS }),
  row: fc.integer({ min: -1, max: ROWS }),
  text: fc.string({ unit: fc.constantFrom(...'ab  #█╭é漢\x1b\n\u0301') }),
  style: fc
    .tuple(fc.nat(6), fc.subarray([BOLD, DIM, REVERSE]))
    .map(([colour, attributes]) => attributes.reduce((style, bit) => style | bit, colour)),
});
const frames = fc.array(fc.record({ isCleared: fc.boolean(), strokes: fc.array(stroke) }), { minLength: 1 });

/** A blank shows no style unless it is reversed. */
function shownAt(terminal, index) {
  const cell = terminal.buffer.active.getLine(Math.floor(index / COLUMNS)).getCell(index % COLUMNS);
  const character = cell.getChars() || ' ';
  const attributes = (cell.isBold() && BOLD) | (cell.isDim() && DIM) | (cell.isInverse() && REVERSE);
  const style = attributes | (cell.isFgDefault() ? 0 : cell.getFgColor());
  return [character, character === ' ' && !cell.isInverse() ? 0 : style];
}

test.each([true, false])('a terminal shows each grid exactly (colour: %s)', (colour) =>
  fc.assert(
    fc.asyncProperty(frames, async (pictures) => {
      const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
      const [grid, painter] = [new Grid(COLUMNS, ROWS), new Painter()];
      painter.forget({ colour, unicode: true });
      terminal.write('\x1b[7;31mleft over');
      for (const { isCleared, strokes } of pictures) {
        if (isCleared) grid.clear();
        for (const { column, row, text, style } of strokes) grid.text(column, row, text, style);
        await new Promise((resolve) => terminal.write(painter.paint(grid), resolve));
        expect(Array.from(grid.cells, (_, index) => shownAt(terminal, index))).toEqual(
          Array.from(grid.cells, (cell) => [
            String.fromCharCode(codeOf(cell)),
            styleOf(cell) & ~(colour ? 0 : COLOUR_BITS),
          ]),
        );
      }
    }),
  ),
);

test('a frame is one synchronized update of only the changed cells', () => {
  const [grid, painter] = [new Grid(80, 24), new Painter()];
  grid.text(0, 0, 'unchanged');
  painter.paint(grid);
  expect(painter.paint(grid)).toBe('');
  grid.text(4, 2, 'x', RED);
  expect(painter.paint(grid)).toBe('\x1b[?2026h\x1b[3;5H\x1b[31mx\x1b[?2026l');
});

test('in ASCII every character has a stand-in', () => {
  const [grid, painter] = [new Grid(80, 1), new Painter()];
  painter.forget({ colour: true, unicode: false });
  grid.text(0, 0, '╭─█░→é');
  expect(painter.paint(grid)).toContain('+-H.>+');
});
