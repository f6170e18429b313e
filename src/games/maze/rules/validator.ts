// Judges a maze by the locked values alone. It shares no code with the generator, so that they cannot share a fault.

import * as faults from '../../../messages/compiled/codes/maze.ts';
import type { Coded } from '../../../messages/format.ts';
import {
  ARTIFACT_PAIRS,
  EXTRA_PAIRS,
  LANDMARK_PAIRS,
  LEAST_KEY_TO_EXIT,
  LEAST_START_TO_EXIT,
  LEAST_START_TO_KEY,
  SEAM_PAIRS,
  SIZE,
} from './locked.ts';
import type { Maze, Places, Point } from './maze.ts';

export interface Measures {
  readonly cycles: number;
  readonly deadEnds: number;
  /** These three are by shortest route. */
  readonly startToKey: number;
  readonly keyToExit: number;
  readonly startToExit: number;
}

export type Validation =
  { readonly ok: true; readonly measures: Measures } | { readonly ok: false; readonly fault: Coded };

const AREA = SIZE * SIZE;
/** The first passage across the seam joins the two trees, and each other passage closes a cycle. */
const CYCLES = 2 * (SEAM_PAIRS + EXTRA_PAIRS) - 1;
const PLACES = ['start', 'key', 'exit', 'compass'] as const;

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

const indexOf = ([x, y]: Point) => y * SIZE + x;
const isInside = (point: Point) => point.every((part) => Number.isInteger(part) && part >= 0 && part < SIZE);

/** Shifting by two takes a south side to a north one, and a west side to an east one. */
function cellFault(cells: readonly number[], index: number, column: number): Coded | undefined {
  const sides = cells[index] ?? -1;
  if ((sides & 15) !== sides) return faults.badCell;
  if ((index < SIZE && sides & NORTH) || (column === 0 && sides & WEST)) return faults.gap;
  const beside = column < SIZE - 1 ? (cells[index + 1] ?? 0) : 0;
  const below = index < AREA - SIZE ? (cells[index + SIZE] ?? 0) : 0;
  if (((sides ^ (beside >> 2)) & EAST) | (((sides >> 2) ^ below) & NORTH)) return faults.oneWay;
  const image = cells[AREA - 1 - index] ?? 0;
  return (sides ^ (image >> 2)) & (NORTH | EAST) ? faults.wallsDiffer : undefined;
}

function wallFault({ width, height, cells }: Maze): Coded | undefined {
  if (width !== SIZE || height !== SIZE || cells.length !== AREA) return faults.size({ size: SIZE });
  for (let index = 0; index < AREA; index++) {
    const fault = cellFault(cells, index, index % SIZE);
    if (fault) return fault;
  }
  const crossings = cells.slice(AREA / 2, AREA / 2 + SIZE).filter((sides) => sides & NORTH).length;
  return crossings === 2 * SEAM_PAIRS ? undefined : faults.crossings({ count: crossings });
}

function thingFault({ players: [one, two], landmarks, artifacts }: Maze): Coded | undefined {
  if (landmarks.length !== 2 * LANDMARK_PAIRS) return faults.landmarks({ count: landmarks.length });
  if (artifacts.length !== 2 * ARTIFACT_PAIRS) return faults.artifacts({ count: artifacts.length });
  const points = [...PLACES.flatMap((place) => [one[place], two[place]]), ...landmarks, ...artifacts];
  if (!points.every(isInside)) return faults.outside;
  const indices = points.map(indexOf);
  if (new Set(indices).size < indices.length) return faults.sharedCell;
  if (indices.some((index, order) => indices[order ^ 1] !== AREA - 1 - index)) {
    return faults.thingsDiffer;
  }
  const apart = Math.abs(one.start[0] - one.exit[0]) + Math.abs(one.start[1] - one.exit[1]);
  return apart < LEAST_START_TO_EXIT ? faults.exitNearStart({ count: apart }) : undefined;
}

/** The queue of `flood`, which writes each place before it reads it. */
const order = new Uint16Array(AREA);

/** Each cell's place along a shortest route, counting `from` as 1; 0 where no route leads. */
function flood(cells: readonly number[], from: Point): Uint16Array {
  const depths = new Uint16Array(AREA);
  let reached = 0;
  const reach = (index: number, depth: number) => {
    if (depths[index]) return;
    depths[index] = depth;
    order[reached++] = index;
  };
  reach(indexOf(from), 1);
  for (let done = 0; done < reached; done++) {
    const index = order[done] ?? 0;
    const sides = cells[index] ?? 0;
    const depth = (depths[index] ?? 0) + 1;
    if (sides & NORTH) reach(index - SIZE, depth);
    if (sides & EAST) reach(index + 1, depth);
    if (sides & SOUTH) reach(index + SIZE, depth);
    if (sides & WEST) reach(index - 1, depth);
  }
  return depths;
}

/** Undefined if some cell cannot be reached. */
function measure(cells: readonly number[], { start, key, exit }: Places): Measures | undefined {
  const fromStart = flood(cells, start);
  if (fromStart.includes(0)) return undefined;
  const route = (depths: Uint16Array, to: Point) => (depths[indexOf(to)] ?? 0) - 1;
  let passages = 0;
  let deadEnds = 0;
  for (let index = 0; index < AREA; index++) {
    const sides = cells[index] ?? 0;
    passages += (sides & NORTH) + (sides & EAST) / EAST;
    if ((sides & (sides - 1)) === 0) deadEnds++;
  }
  return {
    cycles: passages - AREA + 1,
    deadEnds,
    startToKey: route(fromStart, key),
    keyToExit: route(flood(cells, key), exit),
    startToExit: route(fromStart, exit),
  };
}

function routeFault({ cycles, deadEnds, startToKey, keyToExit }: Measures): Coded | undefined {
  if (cycles !== CYCLES) return faults.cycles({ count: cycles });
  if (deadEnds === 0) return faults.noDeadEnd;
  if (startToKey < LEAST_START_TO_KEY) return faults.keyNearStart({ count: startToKey });
  if (keyToExit < LEAST_KEY_TO_EXIT) return faults.exitNearKey({ count: keyToExit });
  return startToKey < keyToExit ? faults.shortFirstLeg : undefined;
}

/** Walls and things are shown to mirror first, so what is measured for player one holds for player two. */
export function validate(maze: Maze): Validation {
  const misshapen = wallFault(maze) ?? thingFault(maze);
  if (misshapen) return { ok: false, fault: misshapen };
  const measures = measure(maze.cells, maze.players[0]);
  if (!measures) return { ok: false, fault: faults.unreachable };
  const fault = routeFault(measures);
  return fault ? { ok: false, fault } : { ok: true, measures };
}
