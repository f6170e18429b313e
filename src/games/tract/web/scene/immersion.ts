// From inside acid only its surface would show, and the clear side would look like the acid.
import { smooth } from '../../../../core/numbers.ts';
import { distanceTo, extentOf, shapeOf } from '../../rules/hazards.ts';
import type { State } from '../../rules/state.ts';
import type { Chase } from './chase.ts';

/** How far under the camera is when the picture has turned wholly. */
const FULL_DEPTH = 0.5;

/** From 0, with the camera in the clear, to 1. */
export function immersionOf(
  { hazards, tick }: State,
  { s, across: { x, y } }: Pick<Chase, 's' | 'across'>,
): number {
  let depth = 0;
  for (const hazard of hazards) {
    if (hazard.kind !== 'acid') continue;
    const { from, to } = extentOf(hazard);
    if (s >= from && s <= to) depth = Math.max(depth, -distanceTo(shapeOf(hazard, tick), x, y));
  }
  return smooth(depth / FULL_DEPTH);
}
