// The parts of the picture that follow a sight smoothly instead of jumping with it.

import { approach } from '../../../../core/numbers.ts';
import { COOLDOWN_MS } from '../../rules/locked.ts';
import type { Point } from '../../rules/maze.ts';
import { type Direction, EAST, NORTH, SOUTH, WEST } from '../../rules/movement.ts';
import type { Sight } from '../../rules/sight.ts';

/** A cell fades in and out over one step, so no map builds up behind the player. */
const FADE_MS = COOLDOWN_MS;
const WIDEN_CELLS_PER_MS = 0.008;
/** Further than this is a new match or a reconnection, not a walk. */
const JUMP_CELLS = 3;

export interface LitCell {
  readonly at: Point;
  readonly sides: number;
  glow: number;
}

export interface Walker {
  at: Point;
  facing: Direction;
  isWalking: boolean;
}

export interface Eased {
  readonly cells: Map<string, LitCell>;
  radius: number;
  player: Walker;
  rival: Walker | undefined;
}

const standing = (at: Point): Walker => ({ at, facing: SOUTH, isWalking: false });

export const newEased = ({ radius, glide }: Sight): Eased => ({
  cells: new Map(),
  radius,
  player: standing(glide),
  rival: undefined,
});

function walk(walker: Walker | undefined, to: Point, reach: number): Walker {
  if (!walker) return standing(to);
  const [x, y] = walker.at;
  const [east, south] = [to[0] - x, to[1] - y];
  const gap = Math.abs(east) + Math.abs(south);
  if (gap > JUMP_CELLS) return standing(to);
  if (gap === 0) return { ...walker, isWalking: false };
  const most = reach * Math.max(1, gap);
  const facing = Math.abs(east) > Math.abs(south) ? (east > 0 ? EAST : WEST) : south > 0 ? SOUTH : NORTH;
  return { at: [approach(x, to[0], most), approach(y, to[1], most)], facing, isWalking: true };
}

export function ease(eased: Eased, sight: Sight, elapsedMs: number): void {
  const fade = elapsedMs / FADE_MS;
  const lit = new Set<string>();
  for (const { at, sides } of sight.cells) {
    const glow = Math.min(1, (eased.cells.get(String(at))?.glow ?? 0) + fade);
    eased.cells.set(String(at), { at, sides, glow });
    lit.add(String(at));
  }
  for (const [key, cell] of eased.cells) {
    if (lit.has(key)) continue;
    cell.glow -= fade;
    if (cell.glow <= 0) eased.cells.delete(key);
  }
  const pace = elapsedMs / COOLDOWN_MS;
  const rival = sight.things.find(({ kind }) => kind === 'rival');
  eased.rival = rival && walk(eased.rival, rival.at, pace);
  // At twice a walk it is on the glide at once, and slides only when the server corrects it.
  eased.player = { ...walk(eased.player, sight.glide, 2 * pace), facing: sight.facing };
  eased.radius = approach(eased.radius, sight.radius, elapsedMs * WIDEN_CELLS_PER_MS);
}
