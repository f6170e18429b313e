// The track needs a player: every stretch of `DEMAND_SPAN` shuts each lane somewhere, and has a row that only
// a jump passes and one that only a slide passes.
import { at } from '../../../core/lists.ts';
import { pick, type Random } from '../../../core/random.ts';
import { endOf, type Kind, LANES, type Obstacle } from './obstacles.ts';
import type { Piece } from './pieces.ts';

export const DEMAND_SPAN = 500;

export const DEMANDS = ['leaveLeft', 'leaveMiddle', 'leaveRight', 'jump', 'slide'] as const;
export type Demand = (typeof DEMANDS)[number];

/** No leap from a roof carries further, at any speed. */
const LEAP_REACH = 22;

/** Rows that meet each demand. The first asks for nothing else. */
const ROWS: Readonly<Record<Demand, readonly string[]>> = {
  leaveLeft: ['W..', 'W.h', 'Wb.', 'W.W'],
  leaveMiddle: ['.W.', 'hW.', '.Wb', '.Wp'],
  leaveRight: ['..W', 'b.W', '.hW', 'W.W'],
  jump: ['hhh', 'hhh', 'ppp', 'Whh', 'hWh', 'hhW'],
  slide: ['bbb', 'bbb', 'Wbb', 'bWb', 'bbW'],
};

/** What cannot be avoided among `obstacles`, and where. `before` is what stands before them. */
export function demandsOf(obstacles: readonly Obstacle[], before: readonly Obstacle[]): [Demand, number][] {
  const carts = [...before, ...obstacles].filter(({ kind }) => kind === 'cart');
  return obstacles.flatMap(({ kind, lane, z, ramp }): [Demand, number][] => {
    const roofs = carts.filter((cart) => cart.z < z && endOf(cart) > z - LEAP_REACH);
    const row = obstacles.filter((other) => other.z === z);
    const isShutBy = (...kinds: Kind[]) =>
      roofs.length === 0 && row.filter((other) => kinds.includes(other.kind)).length === LANES.length;
    if (kind === 'hurdle') return isShutBy('hurdle', 'wall') ? [['jump', z]] : [];
    if (kind === 'pit') return isShutBy('pit') ? [['jump', z]] : [];
    if (kind === 'beam') return isShutBy('beam', 'wall') ? [['slide', z]] : [];
    const demand = DEMANDS[lane + 1];
    return demand && !ramp && !roofs.some((cart) => cart.lane === lane) ? [[demand, z]] : [];
  });
}

/** A piece that makes these demands, in this order. */
export function gatesFor(random: Random, due: readonly Demand[]): Piece {
  return { name: 'gates', pace: 1, rows: due.map((demand) => pick(random, ROWS[demand])) };
}

/** The same for someone who is learning: one move to a row, and more time between them. */
export function plainGatesFor(due: readonly Demand[]): Piece {
  return { name: 'gates', pace: 1.3, rows: due.map((demand) => at(ROWS[demand], 0)) };
}
