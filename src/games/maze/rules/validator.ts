// Judges a maze by the locked values alone. It shares no code with the generator, so that they cannot share a fault.

import * as faults from '../../../messages/compiled/codes/maze.ts';
import type { Coded } from '../../../messages/format.ts';
import { ARTIFACT_PAIRS, CLASSIC, LANDMARK_PAIRS, type Variant, variantOf } from './locked.ts';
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

const PLACES = ['start', 'key', 'exit', 'compass'] as const;

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

const indexOf = ([x, y]: Point, size: number) => y * size + x;

/** Shifting by two takes a south side to a north one, and a west side to an east one. */
function cellFault(cells: readonly number[], size: number, index: number): Coded | undefined {
  const [area, column] = [cells.length, index % size];
  const sides = cells[index] ?? -1;
  if ((sides & 15) !== sides) return faults.badCell;
  if ((index < size && sides & NORTH) || (column === 0 && sides & WEST)) return faults.gap;
  const beside = column < size - 1 ? (cells[index + 1] ?? 0) : 0;
  const below = index < area - size ? (cells[index + size] ?? 0) : 0;
  if (((sides ^ (beside >> 2)) & EAST) | (((sides >> 2) ^ below) & NORTH)) return faults.oneWay;
  const image = cells[area - 1 - index] ?? 0;
  return (sides ^ (image >> 2)) & (NORTH | EAST) ? faults.wallsDiffer : undefined;
}

function wallFault({ width, height, cells }: Maze, { size, seamPairs }: Variant): Coded | undefined {
  const area = size * size;
  if (width !== size || height !== size || cells.length !== area) return faults.size({ size });
  for (let index = 0; index < area; index++) {
    const fault = cellFault(cells, size, index);
    if (fault) return fault;
  }
  const crossings = cells.slice(area / 2, area / 2 + size).filter((sides) => sides & NORTH).length;
  return crossings === 2 * seamPairs ? undefined : faults.crossings({ count: crossings });
}

function thingFault(
  { players: [one, two], landmarks, artifacts }: Maze,
  { size, leastStartToExit }: Variant,
): Coded | undefined {
  if (landmarks.length !== 2 * LANDMARK_PAIRS) return faults.landmarks({ count: landmarks.length });
  if (artifacts.length !== 2 * ARTIFACT_PAIRS) return faults.artifacts({ count: artifacts.length });
  const points = [...PLACES.flatMap((place) => [one[place], two[place]]), ...landmarks, ...artifacts];
  if (!points.every((point) => point.every((part) => Number.isInteger(part) && part >= 0 && part < size)))
    return faults.outside;
  const indices = points.map((point) => indexOf(point, size));
  if (new Set(indices).size < indices.length) return faults.sharedCell;
  if (indices.some((index, order) => indices[order ^ 1] !== size * size - 1 - index)) {
    return faults.thingsDiffer;
  }
  const apart = Math.abs(one.start[0] - one.exit[0]) + Math.abs(one.start[1] - one.exit[1]);
  return apart < leastStartToExit ? faults.exitNearStart({ count: apart }) : undefined;
}

function hallFault(
  { cells, artifacts, players: [{ start, key }] }: Maze,
  { size, hall }: Variant,
): Coded | undefined {
  if (!hall) return undefined;
  const half = size / 2;
  const reachOf = ([x, y]: Point) => Math.abs(x + 0.5 - half) + Math.abs(y + 0.5 - half);
  const corner = cells[indexOf([half - 1, half - 1], size)] ?? 0;
  const isOpen = corner & EAST && corner & SOUTH && artifacts.every((point) => reachOf(point) === 1);
  const isKeyAcross = start[1] < half !== key[1] < half && reachOf(key) <= hall.keyReach;
  return isOpen && isKeyAcross ? undefined : faults.badHall;
}

/** The queue of `flood`, which writes each place before it reads it. */
const order = new Uint16Array(CLASSIC.size * CLASSIC.size);

/** Each cell's place along a shortest route, counting `from` as 1; 0 where no route leads. */
function flood({ cells, width: size }: Maze, from: Point): Uint16Array {
  const depths = new Uint16Array(cells.length);
  let reached = 0;
  const reach = (index: number, depth: number) => {
    if (depths[index]) return;
    depths[index] = depth;
    order[reached++] = index;
  };
  reach(indexOf(from, size), 1);
  for (let done = 0; done < reached; done++) {
    const index = order[done] ?? 0;
    const sides = cells[index] ?? 0;
    const depth = (depths[index] ?? 0) + 1;
    if (sides & NORTH) reach(index - size, depth);
    if (sides & EAST) reach(index + 1, depth);
    if (sides & SOUTH) reach(index + size, depth);
    if (sides & WEST) reach(index - 1, depth);
  }
  return depths;
}

/** Undefined if some cell cannot be reached. */
function measure(maze: Maze, { start, key, exit }: Places): Measures | undefined {
  const { cells, width: size } = maze;
  const area = cells.length;
  const fromStart = flood(maze, start);
  if (fromStart.includes(0)) return undefined;
  const route = (depths: Uint16Array, to: Point) => (depths[indexOf(to, size)] ?? 0) - 1;
  let passages = 0;
  let deadEnds = 0;
  for (let index = 0; index < area; index++) {
    const sides = cells[index] ?? 0;
    passages += (sides & NORTH) + (sides & EAST) / EAST;
    if ((sides & (sides - 1)) === 0) deadEnds++;
  }
  return {
    cycles: passages - area + 1,
    deadEnds,
    startToKey: route(fromStart, key),
    keyToExit: route(flood(maze, key), exit),
    startToExit: route(fromStart, exit),
  };
}

function routeFault(
  { cycles, deadEnds, startToKey, keyToExit }: Measures,
  variant: Variant,
): Coded | undefined {
  // The first passage across the seam joins the two trees, and each other passage closes a cycle.
  if (cycles !== 2 * (variant.seamPairs + variant.extraPairs) - 1) return faults.cycles({ count: cycles });
  if (deadEnds === 0) return faults.noDeadEnd;
  if (startToKey < variant.leastStartToKey) return faults.keyNearStart({ count: startToKey });
  if (keyToExit < variant.leastKeyToExit) return faults.exitNearKey({ count: keyToExit });
  return startToKey < keyToExit ? faults.shortFirstLeg : undefined;
}

/** Walls and things are shown to mirror first, so what is measured for player one holds for player two. */
export function validate(maze: Maze): Validation {
  const variant = variantOf(maze);
  const misshapen = wallFault(maze, variant) ?? thingFault(maze, variant) ?? hallFault(maze, variant);
  if (misshapen) return { ok: false, fault: misshapen };
  const measures = measure(maze, maze.players[0]);
  if (!measures) return { ok: false, fault: faults.unreachable };
  const fault = routeFault(measures, variant);
  return fault ? { ok: false, fault } : { ok: true, measures };
}
