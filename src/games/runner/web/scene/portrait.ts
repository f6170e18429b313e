import { at } from '../../../../core/lists.ts';
import type { Look } from '../../settings.ts';
import { contextOf } from './pen.ts';
import { bakeRunner } from './runner-art.ts';
import { RUNNER_HEIGHT } from './stage.ts';

/** The runner in mid-stride, one canvas pixel to an art pixel, on a clear square. */
export function drawPortrait(canvas: HTMLCanvasElement, look: Look): void {
  const { running, outfit } = bakeRunner(look);
  canvas.width = canvas.height = RUNNER_HEIGHT;
  const context = contextOf(canvas);
  [7, 8, 8, 7, 7, 8, 9, 9, 9, 9, 9, 9].forEach((y, x) => {
    context.fillStyle = x % 4 < 3 ? outfit.C : outfit.c;
    context.fillRect(x, y, 1, 2);
  });
  context.drawImage(at(running, 0), 7, 0);
}
