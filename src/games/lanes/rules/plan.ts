// The moves that a proof promises.
import { at } from '../../../core/lists.ts';
import { INPUTS, type Move } from './body.ts';
import { indexOf, laneOf, nodeAt } from './graph.ts';
import { afterWindow, isSafe, type Proof } from './prover.ts';

/** A move that may be made on any tick from `from` to `to`. Tick 0 is the first step. */
export interface PlannedMove {
  readonly input: Move;
  readonly from: number;
  readonly to: number;
}

export interface Plan {
  readonly moves: readonly PlannedMove[];
  /** The lane that it ends in. */
  readonly lane: number;
}

/** To stay in the lane comes first, so the plans from the three lanes differ. */
const PREFERRED: readonly Move[] = ['jump', 'slide', 'left', 'right'];

/**
 * From a safe node to the end, with no move that is not forced. Each window closes at the last moment; with
 * `lead`, it opens up to that many ticks sooner, but no sooner than the middle of the room that it has.
 */
export function planFrom(proof: Proof, start: number, lead = 0): Plan {
  const { firstTick, edges, level } = proof.graph;
  const moves: PlannedMove[] = [];
  let [node, steadySince] = [start, indexOf(start)];
  while (indexOf(node) < level.length) {
    const [index, lane] = [indexOf(node), laneOf(node)];
    const wait = at(at(edges, INPUTS.none), node);
    if (isSafe(proof, wait)) {
      if (indexOf(wait) > index + 1) steadySince = indexOf(wait);
      node = wait;
      continue;
    }
    const after = (move: Move, opening: number) => afterWindow(proof, nodeAt(opening, lane), INPUTS[move]);
    const input = PREFERRED.find((move) => isSafe(proof, after(move, index)));
    if (!input) throw new RangeError('Only a safe node has a plan.');
    const soonest = Math.max(steadySince, index - 2 * lead);
    let earliest = index;
    while (earliest > soonest && isSafe(proof, after(input, earliest - 1))) earliest--;
    const opening = (earliest + index + 1) >> 1;
    moves.push({ input, from: firstTick + opening, to: firstTick + opening + proof.window - 1 });
    node = after(input, opening);
    steadySince = indexOf(node);
  }
  return { moves, lane: laneOf(node) };
}

export const middleOf = ({ from, to }: PlannedMove): number => (from + to) >> 1;
