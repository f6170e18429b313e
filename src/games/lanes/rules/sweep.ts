// Deals many tracks, and holds each to its promises through the real rules.
import { at } from '../../../core/lists.ts';
import { INPUTS } from './body.ts';
import { plannedSegments } from './course.ts';
import { DEMAND_SPAN, DEMANDS, type Demand, demandsOf } from './demands.ts';
import { farEnd } from './graph.ts';
import { KINDS, type Obstacle } from './obstacles.ts';
import type { PlannedMove } from './plan.ts';
import { start, step } from './run.ts';
import type { Run } from './state.ts';
import { dealSetup } from './track.ts';
import type { Mode } from './tuning.ts';

export interface Sweep {
  readonly difficulty: Mode;
  readonly seeds: number;
  /** Tracks whose plan won with no stumble, at both edges of its windows, and that needed a player throughout. */
  readonly proved: number;
  /** Of each track, in metres. */
  readonly length: number;
  readonly window: { readonly min: number; readonly max: number };
  /** The most metres that went by without one of: each lane shut, a forced jump, a forced slide. */
  readonly longestLull: number;
  readonly movesPerKm: number;
  readonly kindShares: Record<string, number>;
  /** How many different set pieces were dealt. */
  readonly pieces: number;
}

/** Plays on to `distance`, making each move on the tick that `aim` picks. False at a stumble or a crash. */
export function followPlan(
  run: Run,
  moves: readonly PlannedMove[],
  aim: (move: PlannedMove) => number,
  distance: number,
): boolean {
  const inputs = new Map(moves.map((move) => [aim(move), INPUTS[move.input]]));
  while (run.distance < distance && !run.result) {
    step(run, inputs.get(run.tick) ?? INPUTS.none);
    if (run.cues.some((cue) => 'obstacle' in cue)) return false;
  }
  return true;
}

const EDGES = [({ from }: PlannedMove) => from, ({ to }: PlannedMove) => to];

export function sweep(mode: Mode, seeds: Iterable<string>, length: number): Sweep {
  const kinds = new Map<string, number>(KINDS.map((kind) => [kind, 0]));
  const names = new Set<string>();
  const window = { min: Number.POSITIVE_INFINITY, max: 0 };

  let [count, proved, moveCount, obstacleCount, metres, longestLull] = [0, 0, 0, 0, 0, 0];
  for (const seed of seeds) {
    const setup = dealSetup(mode, seed);
    const runs = EDGES.map(() => start(setup));
    const demanded = new Map<Demand, number>(DEMANDS.map((demand) => [demand, 0]));
    let [isWon, lull] = [true, 0];
    let before: readonly Obstacle[] = [];
    for (const [{ name, obstacles, pickups, proof }, moves] of plannedSegments(setup, length)) {
      isWon &&= runs.every((run, edge) => followPlan(run, moves, at(EDGES, edge), farEnd(proof.graph)));
      const isShielded = pickups.some(({ power }) => power !== 'magnet');
      for (const [demand, z] of isShielded ? [] : demandsOf(obstacles, before)) {
        lull = Math.max(lull, z - (demanded.get(demand) ?? 0));
        demanded.set(demand, z);
      }
      for (const { kind } of obstacles) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      window.min = Math.min(window.min, proof.window);
      window.max = Math.max(window.max, proof.window);
      names.add(name);
      moveCount += moves.length;
      obstacleCount += obstacles.length;
      before = obstacles;
    }
    lull = Math.max(lull, length - Math.min(...demanded.values()));
    longestLull = Math.max(longestLull, lull);
    metres += at(runs, 0).distance;
    count++;
    proved += Number(isWon && lull <= DEMAND_SPAN);
  }
  return {
    difficulty: mode,
    seeds: count,
    proved,
    length,
    window,
    longestLull: Math.ceil(longestLull),
    movesPerKm: (1000 * moveCount) / metres,
    kindShares: Object.fromEntries([...kinds].map(([kind, total]) => [kind, total / obstacleCount])),
    pieces: names.size,
  };
}
