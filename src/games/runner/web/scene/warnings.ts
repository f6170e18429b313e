// Where the view ends short of the horizon, a mark at its edge tells of each trap beyond, at the trap's own height.

import { EMBER } from '../../../../platform/browser/palette.ts';
import type { Run } from '../../rules/modes.ts';
import { SHAPES } from '../../rules/obstacles.ts';
import { itemOf } from '../../rules/ring.ts';
import { box, HORIZON, rowY, type Surface, trackX } from './surface.ts';

const ARROW_WIDTH = 4;

export function drawWarnings(surface: Surface, { obstacles, passed }: Run): void {
  const { context, view } = surface;
  for (let index = passed, trap = itemOf(obstacles, index); trap; trap = itemOf(obstacles, ++index)) {
    const x = trackX(surface, trap.x);
    if (x >= HORIZON) break;
    if (x < view.right) continue;
    const nearness = (HORIZON - x) / (HORIZON - view.right);
    const { top, bottom } = SHAPES[trap.kind];
    const middle = (rowY(top) + rowY(bottom + 1)) / 2;
    context.globalAlpha = 0.9 * nearness;
    for (let column = 0; column < ARROW_WIDTH; column++)
      box(surface, EMBER, view.right - ARROW_WIDTH - 2 + column, middle - column - 1, 1, 2 * column + 2);
  }
  context.globalAlpha = 1;
}
