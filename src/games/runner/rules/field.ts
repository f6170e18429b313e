// The grid that the rules collide on and the terminal draws. Rows count down from the ceiling.

export const FIELD_COLUMNS = 50;
export const FIELD_ROWS = 18;

/** The standing runner's head; the feet are one row lower, and the floor one lower again. */
export const HEAD_ROW = 14;
export const FEET_ROW = HEAD_ROW + 1;
export const FLOOR_ROW = FEET_ROW + 1;

export const RUNNER_LEFT = 5;
export const RUNNER_RIGHT = 6;
/** Between its two columns. The eye goes by it, so the light that says when to jump does too. */
export const RUNNER_MIDDLE = RUNNER_LEFT + 1;

export const TICK_MS = 16;

/** The screen column of a place on the track, for drawing and collision alike. */
export function columnOf(x: number, distance: number): number {
  return Math.round(x - distance);
}
