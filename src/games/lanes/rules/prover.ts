// A node is safe if waiting a tick leads to a safe node, or if some move does on every tick of a window.
// Of a node that is not safe, the proof keeps the tick by which all that dooms it was in sight, which shows
// whether a player could have known. docs/lanes.md has the argument.
import { at } from '../../../core/lists.ts';
import { INPUTS } from './body.ts';
import { type Graph, indexAt, indexOf, NO_EDGE, nodeAt, obstacleOf } from './graph.ts';
import { LANES, type Obstacle } from './obstacles.ts';
import { REACTION_TICKS, seenFrom } from './sight.ts';
import { speedAt } from './tuning.ts';

const SAFE = Number.POSITIVE_INFINITY;
/** The fate of a move that is not possible, whatever the player knows. */
const IMPOSSIBLE = Number.NEGATIVE_INFINITY;
const NEXT_TICK = LANES.length;

export interface Proof {
  readonly graph: Graph;
  readonly window: number;
  /** For each node, `SAFE`, or the tick of the stretch by which every way on from it is seen to fail. */
  readonly fates: Float64Array;
  /** For each node, the last that is reached from it by running steadily on. */
  readonly runEnds: Int32Array;
  /** For each obstacle, the tick of the stretch from which it is in sight. */
  readonly seenAt: readonly number[];
}

function fateOf({ fates, seenAt }: Proof, edge: number): number {
  if (edge === NO_EDGE) return IMPOSSIBLE;
  return (edge < 0 ? seenAt[obstacleOf(edge)] : fates[edge]) ?? IMPOSSIBLE;
}

export const isSafe = (proof: Proof, edge: number): boolean => fateOf(proof, edge) === SAFE;

/** Where the runner is sure to be after making a move on any tick of the window that opens at `node`. */
export function afterWindow(proof: Proof, node: number, input: number): number {
  const edges = at(proof.graph.edges, input);
  const last = node + (proof.window - 1) * NEXT_TICK;
  if ((proof.runEnds[node] ?? node) < last) return NO_EDGE;
  let [first, latest] = [Number.POSITIVE_INFINITY, 0];
  for (let from = node; from <= last; from += NEXT_TICK) {
    const edge = edges[from] ?? NO_EDGE;
    if (edge < 0) return edge;
    first = Math.min(first, edge);
    latest = Math.max(latest, edge);
  }
  // Whoever moved early must be able to run on to where the latest lands.
  const runEnd = at(proof.runEnds, first);
  return runEnd >= latest ? latest : Math.min(NO_EDGE, at(at(proof.graph.edges, INPUTS.none), runEnd));
}

function seenTicks({ obstacles, distances, tuning }: Graph, before: readonly Obstacle[]): number[] {
  const start = at(distances, 0);
  const others = [...before, ...obstacles];
  return obstacles.map((obstacle) => {
    const distance = seenFrom(obstacle, others);
    // The runner was no faster before the stretch, so this errs on the late side.
    return distance < start
      ? Math.ceil((distance - start) / speedAt(tuning, start))
      : indexAt(distances, distance);
  });
}

/** `before` is what stands on the track before the stretch, and may hide part of it. */
export function prove(graph: Graph, window: number, before: readonly Obstacle[] = []): Proof {
  const waits = at(graph.edges, INPUTS.none);
  const fates = new Float64Array(waits.length).fill(SAFE);
  const runEnds = waits.map((_, node) => node);
  const proof = { graph, window, fates, runEnds, seenAt: seenTicks(graph, before) };
  for (let node = waits.length - 1 - NEXT_TICK; node >= 0; node--) {
    const wait = at(waits, node);
    if (wait === node + NEXT_TICK) runEnds[node] = at(runEnds, wait);
    let fate = fateOf(proof, wait);
    for (let input: number = INPUTS.left; input <= INPUTS.slide && fate !== SAFE; input++) {
      fate = Math.max(fate, fateOf(proof, afterWindow(proof, node, input)));
    }
    fates[node] = fate;
  }
  return proof;
}

export type Flaw = 'noWindow' | 'hiddenTrap' | 'noTimeToReact';

/** Which of the promises about a stretch is broken, if any. */
export function flawIn(proof: Proof): Flaw | undefined {
  const { edges } = proof.graph;
  if (!LANES.every((lane) => isSafe(proof, nodeAt(0, lane)))) return 'noWindow';
  const failsUnseen = (node: number, input: number, by: number) => {
    const fate = fateOf(proof, at(at(edges, input), node));
    return fate !== SAFE && fate > by;
  };
  for (let node = 0; node < proof.fates.length; node++) {
    if (!isSafe(proof, node)) continue;
    const index = indexOf(node);
    if (failsUnseen(node, INPUTS.none, index + proof.window - 1 - REACTION_TICKS)) return 'noTimeToReact';
    if (failsUnseen(node, INPUTS.left, index) || failsUnseen(node, INPUTS.right, index)) return 'hiddenTrap';
  }
  return undefined;
}
