export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** From 0 to 1 as `share` goes from 0 to 1, level at both ends and beyond them. */
export function smooth(share: number): number {
  const t = clamp(share, 0, 1);
  return t * t * (3 - 2 * t);
}

/** Moves toward `goal` by at most `step`. */
export const approach = (value: number, goal: number, step: number): number =>
  value + clamp(goal - value, -step, step);

/** The remainder that is never negative: what leaves one end of `span` comes back at the other. */
export const modulo = (value: number, span: number): number => ((value % span) + span) % span;

export const fraction = (value: number): number => value - Math.floor(value);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
