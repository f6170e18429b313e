import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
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
import { type Maze, manhattan, mirrored, type Point } from './maze.ts';
import { type Direction, EAST, isOpen, NORTH, opposite, SOUTH, WEST } from './movement.ts';

// Here a cell is its index, and its mirror image is LAST minus that.
const CELLS = SIZE * SIZE;
const HALF = CELLS / 2;
const LAST = CELLS - 1;
const STRIDES = [-SIZE, 1, SIZE, -1] as const;

/** A list of cells, which no call reads before it has written it. */
const scratch = new Uint16Array(CELLS);

/** A whole number below `count`. */
type Roll = (count: number) => number;

const pointOf = (cell: number): Point => [cell % SIZE, Math.floor(cell / SIZE)];

/** One generator for the whole maze: core's `nextInt` would build a new one for each of 600 draws. */
function rollerFor(seed: string): Roll {
  const generator = xoroshiro128plusFromState(seededRandom('maze', seed).state);
  return (count) => Math.floor(((generator.next() >>> 0) * count) / 0x1_0000_0000);
}

function openPair(cells: Uint8Array, cell: number, direction: Direction): void {
  const next = cell + STRIDES[direction];
  const ahead = 1 << direction;
  const back = 1 << opposite(direction);
  cells[cell] = (cells[cell] ?? 0) | ahead;
  cells[next] = (cells[next] ?? 0) | back;
  cells[LAST - cell] = (cells[LAST - cell] ?? 0) | back;
  cells[LAST - next] = (cells[LAST - next] ?? 0) | ahead;
}

/** Fills `ways` and returns how many. Here and in `distancesFrom`, a loop over the directions would be slower. */
function listUncarved(cells: Uint8Array, cell: number, ways: Direction[]): number {
  const column = cell % SIZE;
  let count = 0;
  if (cell >= SIZE && cells[cell - SIZE] === 0) ways[count++] = NORTH;
  if (column < SIZE - 1 && cells[cell + 1] === 0) ways[count++] = EAST;
  if (cell < HALF - SIZE && cells[cell + SIZE] === 0) ways[count++] = SOUTH;
  if (column > 0 && cells[cell - 1] === 0) ways[count++] = WEST;
  return count;
}

function carveTree(cells: Uint8Array, roll: Roll): void {
  const trail = [roll(HALF)];
  const ways: Direction[] = [NORTH, NORTH, NORTH, NORTH];
  for (let cell = trail.pop(); cell !== undefined; cell = trail.pop()) {
    const count = listUncarved(cells, cell, ways);
    if (count === 0) continue;
    const way = ways[count > 1 ? roll(count) : 0] ?? NORTH;
    openPair(cells, cell, way);
    if (count > 1) trail.push(cell);
    trail.push(cell + STRIDES[way]);
  }
}

/** Opens `pairs` of the walls that `propose` offers, passing over those that are open already. */
function breach(cells: Uint8Array, pairs: number, propose: () => readonly [number, Direction] | false): void {
  for (let opened = 0; opened < pairs; ) {
    const wall = propose();
    if (!wall || isOpen(at(cells, wall[0]), wall[1])) continue;
    openPair(cells, ...wall);
    opened++;
  }
}

function carve(roll: Roll): Uint8Array {
  const cells = new Uint8Array(CELLS);
  carveTree(cells, roll);
  breach(cells, SEAM_PAIRS, () => [HALF - SIZE + roll(SIZE), SOUTH]);
  breach(cells, EXTRA_PAIRS, () => {
    const cell = roll(HALF);
    const way = roll(2) === 0 ? EAST : SOUTH;
    const staysInTopHalf = way === EAST ? cell % SIZE < SIZE - 1 : cell < HALF - SIZE;
    return staysInTopHalf && [cell, way];
  });
  return cells;
}

function distancesFrom(cells: Uint8Array, origin: number): Int16Array {
  const distances = new Int16Array(CELLS).fill(-1);
  let length = 0;
  const visit = (cell: number, distance: number) => {
    if (distances[cell] !== -1) return;
    distances[cell] = distance;
    scratch[length++] = cell;
  };
  visit(origin, 0);
  for (let head = 0; head < length; head++) {
    const cell = scratch[head] ?? 0;
    const sides = cells[cell] ?? 0;
    const distance = (distances[cell] ?? 0) + 1;
    if (isOpen(sides, NORTH)) visit(cell - SIZE, distance);
    if (isOpen(sides, EAST)) visit(cell + 1, distance);
    if (isOpen(sides, SOUTH)) visit(cell + SIZE, distance);
    if (isOpen(sides, WEST)) visit(cell - 1, distance);
  }
  return distances;
}

/** `Array.from` would go through an iterator. */
function listOf(cells: Uint8Array): number[] {
  const list = new Array<number>(CELLS);
  for (let cell = 0; cell < CELLS; cell++) list[cell] = cells[cell] ?? 0;
  return list;
}

/** Undefined when the start that it tries leaves no room for a key and an exit. */
function furnish(seed: string, cells: Uint8Array, roll: Roll): Maze | undefined {
  const taken = new Uint8Array(CELLS);
  const take = (cell: number) => {
    taken[cell] = taken[LAST - cell] = 1;
    return cell;
  };
  const anywhere = (): number => {
    const cell = roll(CELLS);
    return taken[cell] ? anywhere() : take(cell);
  };
  const atDistance = (
    distances: Int16Array,
    least: number,
    most: number,
    suits?: (cell: number) => boolean,
  ) => {
    let count = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      const distance = distances[cell] ?? 0;
      if (distance >= least && distance <= most && !taken[cell] && (!suits || suits(cell)))
        scratch[count++] = cell;
    }
    return count > 0 ? take(at(scratch, roll(count))) : undefined;
  };
  const pairs = (count: number) =>
    Array.from({ length: count }, () => pointOf(anywhere())).flatMap((point) => [point, mirrored(point)]);

  const start = anywhere();
  const origin = pointOf(start);
  const fromStart = distancesFrom(cells, start);
  const key = atDistance(fromStart, LEAST_START_TO_KEY, CELLS);
  if (key === undefined) return undefined;
  const toKey = at(fromStart, key);
  const isFarFromStart = (cell: number) => manhattan(pointOf(cell), origin) >= LEAST_START_TO_EXIT;
  const exit = atDistance(distancesFrom(cells, key), LEAST_KEY_TO_EXIT, toKey, isFarFromStart);
  // Nearer than the key, so that it is likely to be found while it is still of use.
  const compass = atDistance(fromStart, 1, toKey - 1);
  if (exit === undefined || compass === undefined) return undefined;

  const placesBy = (point: (cell: number) => Point) => ({
    start: point(start),
    key: point(key),
    exit: point(exit),
    compass: point(compass),
  });
  return {
    seed,
    width: SIZE,
    height: SIZE,
    cells: listOf(cells),
    players: [placesBy(pointOf), placesBy((cell) => pointOf(LAST - cell))],
    landmarks: pairs(LANDMARK_PAIRS),
    artifacts: pairs(ARTIFACT_PAIRS),
  };
}

export function generate(seed: string): { maze: Maze; attempts: number } {
  const roll = rollerFor(seed);
  for (let attempts = 1; ; attempts++) {
    const maze = furnish(seed, carve(roll), roll);
    if (maze) return { maze, attempts };
  }
}
