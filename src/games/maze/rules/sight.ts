// What a front end draws during a match.

import { at } from '../../../core/lists.ts';
import { type Client, predicted } from './client.ts';
import { COOLDOWN_MS, SPRINT_KEY_REACH } from './locked.ts';
import { manhattan, type Point } from './maze.ts';
import type { Direction } from './movement.ts';
import type { Signs } from './sprint.ts';
import type { Steering } from './steering.ts';
import { discOf, isInSight, needleAlong, sightOf, type Thing, type View } from './view.ts';

/** Where to go next, as the crow flies. */
interface Arrow {
  readonly to: 'middle' | 'key' | 'exit';
  readonly way: Point;
}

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
  readonly arrow: Arrow | null;
  /** These two are a Sprint's: the lit cells that the player has stood on, and the signs. */
  readonly trail: readonly Point[];
  readonly rival: Signs | null;
}

function glideTo(to: Point, { stride }: Steering, now: number): Point {
  if (!stride || manhattan(stride.from, to) !== 1) return to;
  const left = Math.max(0, 1 - (now - stride.time) / COOLDOWN_MS);
  return [to[0] + (stride.from[0] - to[0]) * left, to[1] + (stride.from[1] - to[1]) * left];
}

/** In a Sprint it never leads to the exit before the key, even with a compass. */
function arrowOf({ sprint, seenKey }: Client, { hasKey, needle }: View, here: Point): Arrow | null {
  if (!sprint || hasKey) return needle && { to: 'exit', way: needle };
  const wayTo = ([x, y]: Point) => needleAlong([x - here[0], y - here[1]]);
  const { middle } = sprint;
  // The key is across the hall, and one that is seen from this side can be reached only through it.
  const isAcross = Math.abs(here[1]) > Math.abs(middle[1]) && here[1] * middle[1] > 0;
  if (isAcross && seenKey) return { to: 'key', way: wayTo(seenKey) };
  const isSearching = isAcross && manhattan(here, middle) <= SPRINT_KEY_REACH + 1;
  return isSearching ? null : { to: 'middle', way: wayTo(middle) };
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
    arrow: arrowOf(client, view, here),
    rival: signs,
    things: view.things.filter(isLit),
    wideMoves,
    hasKey,
    isOut,
    needle,
  };
}
