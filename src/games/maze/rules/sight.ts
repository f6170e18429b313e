// What a front end draws during a match.

import { at } from '../../../core/lists.ts';
import { type Client, predicted } from './client.ts';
import { COOLDOWN_MS, SPRINT_KEY_REACH } from './locked.ts';
import { manhattan, type Point } from './maze.ts';
import type { Direction } from './movement.ts';
import type { Signs } from './sprint.ts';
import type { Steering } from './steering.ts';
import { discOf, isInSight, needleAlong, sightOf, type Thing, type View } from './view.ts';

/** Points count from the player's start. */
export interface Sight extends Pick<View, 'wideMoves' | 'hasKey' | 'isOut' | 'needle'> {
  /** The predicted cell. */
  readonly at: Point;
  /** On the way there, in fractions of a cell. */
  readonly glide: Point;
  readonly facing: Direction;
  readonly radius: number;
  /** Those of the last view that are in sight of `at`: nothing is remembered or guessed. `sides` is 0 for rock. */
  readonly cells: readonly { readonly at: Point; readonly sides: number }[];
  readonly things: readonly Thing[];
  /** These three are a Sprint's: the lit cells that the player has stood on, the way back to the middle, and the rest. */
  readonly trail: readonly Point[];
  readonly toMiddle: Point | null;
  readonly rival: Signs | null;
}

function glideTo(to: Point, { stride }: Steering, now: number): Point {
  if (!stride || manhattan(stride.from, to) !== 1) return to;
  const left = Math.max(0, 1 - (now - stride.time) / COOLDOWN_MS);
  return [to[0] + (stride.from[0] - to[0]) * left, to[1] + (stride.from[1] - to[1]) * left];
}

/** Null once the player is across the hall and near it, where their key may be. */
function wayToMiddle(middle: Point, [x, y]: Point): Point | null {
  const isAcross = Math.abs(y) > Math.abs(middle[1]) && y * middle[1] > 0;
  const isNear = manhattan([x, y], middle) <= SPRINT_KEY_REACH + 1;
  return isAcross && isNear ? null : needleAlong([middle[0] - x, middle[1] - y]);
}

export function sightNow(client: Client, steering: Steering, now: number): Sight | undefined {
  const { view } = client;
  if (!view) return undefined;
  const { wideMoves, hasKey, isOut, needle } = view;
  const here = predicted(client, view);
  const radius = sightOf(view);
  const isLit = ({ at: [x, y] }: { at: Point }) => isInSight(x - here[0], y - here[1], radius);
  const cells = discOf(radius)
    .map(([x, y], index) => ({
      at: [view.at[0] + x, view.at[1] + y] as const,
      sides: at(view.cells, index),
    }))
    .filter(isLit);
  const { sprint, signs, trail } = client;
  return {
    at: here,
    glide: glideTo(here, steering, now),
    facing: steering.facing,
    radius,
    cells,
    trail: sprint ? cells.map((cell) => cell.at).filter((cell) => trail.has(String(cell))) : [],
    toMiddle: sprint && !hasKey ? wayToMiddle(sprint.middle, here) : null,
    rival: signs,
    things: view.things.filter(isLit),
    wideMoves,
    hasKey,
    isOut,
    needle,
  };
}
