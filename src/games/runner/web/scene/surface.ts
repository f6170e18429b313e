// The scene is measured in art pixels: x from the field's first column, y down from the top of the floor.
import { cyclic } from '../../../../core/lists.ts';
import type { Picture } from '../../../../platform/browser/pen.ts';
import { FIELD_COLUMNS, FIELD_ROWS, FLOOR_ROW, RUNNER_LEFT, RUNNER_RIGHT } from '../../rules/field.ts';

export const CELL_WIDTH = 8;
export const CELL_HEIGHT = 12;
export const RUNNER_WIDTH = (RUNNER_RIGHT - RUNNER_LEFT + 1) * CELL_WIDTH;
export const RUNNER_HEIGHT = 2 * CELL_HEIGHT;

/** Nothing of the track shows past the edge of the terminal's field. */
export const HORIZON = FIELD_COLUMNS * CELL_WIDTH;

const LEAST_RIGHT = (RUNNER_RIGHT + 1 + 32) * CELL_WIDTH;

/** Upright, less of the track shows, so that the runner can be large. */
const UPRIGHT_RIGHT = (RUNNER_RIGHT + 1 + 20) * CELL_WIDTH;
/** Room for the scarf, and for a ghost's front. */
const LEAST_BEHIND = 2 * CELL_WIDTH;
const LEAST_DEPTH = (FIELD_ROWS - FLOOR_ROW) * CELL_HEIGHT;
const LEAST_HEIGHT = (FIELD_ROWS - 5) * CELL_HEIGHT;
/** A view taller than this gives a share of the rest to the ground. */
const ROOMY_HEIGHT = 180;
const GROUND_SHARE = 0.3;

export interface View {
  /** Device pixels to an art pixel. */
  readonly scale: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function fitView(deviceWidth: number, deviceHeight: number): View {
  const leastRight = deviceHeight > deviceWidth ? UPRIGHT_RIGHT : LEAST_RIGHT;
  const leastWidth = leastRight - RUNNER_LEFT * CELL_WIDTH + LEAST_BEHIND;
  const scale = Math.max(1, Math.floor(Math.min(deviceWidth / leastWidth, deviceHeight / LEAST_HEIGHT)));
  const width = Math.ceil(deviceWidth / scale);
  const height = Math.ceil(deviceHeight / scale);
  const spare = Math.max(0, width - HORIZON);
  const left = Math.max(0, Math.ceil(leastRight - deviceWidth / scale)) - Math.round(spare * 0.6);
  const bottom = LEAST_DEPTH + Math.round(Math.max(0, height - ROOMY_HEIGHT) * GROUND_SHARE);
  return { scale, left, right: left + width, top: bottom - height, bottom };
}

/** What every part of the scene needs in order to draw one frame. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  view: View;
  /** The track's distance, between ticks. */
  distance: number;
  /** Cosmetic time, which stops in a pause. */
  seconds: number;
  calm: boolean;
}

export const rowY = (row: number): number => (row - FLOOR_ROW) * CELL_HEIGHT;

/** To the nearest device pixel: finer than the art, and still sharp. */
export const snap = ({ view }: Surface, length: number): number =>
  Math.round(length * view.scale) / view.scale;

/** For things fixed to the track, which must all move by the same device pixels as the floor. */
export const trackX = (surface: Surface, x: number): number =>
  Math.round(x * CELL_WIDTH) - snap(surface, surface.distance * CELL_WIDTH);

export function blit(surface: Surface, picture: Picture, x: number, y: number): void {
  surface.context.drawImage(picture, snap(surface, x), snap(surface, y));
}

export function blitCentred(surface: Surface, picture: Picture, x: number, y: number): void {
  blit(surface, picture, x - picture.width / 2, y - picture.height / 2);
}

export function box(
  surface: Surface,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  surface.context.fillStyle = colour;
  surface.context.fillRect(snap(surface, x), snap(surface, y), width, height);
}

export const frameOf = (pictures: readonly Picture[], phase: number): Picture =>
  cyclic(pictures, Math.floor(phase));
