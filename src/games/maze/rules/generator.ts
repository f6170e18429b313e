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
import { DIRECTIONS, type Direction, EAST, isOpen, NORTH, opposite, SOUTH, WEST } from './movement.ts';

// Here a cell is its index, and its mirror image is LAST minus that.
const CELLS = SIZE * SIZE;
const HALF = CELLS / 2;
const LAST = CELLS - 1;
const STRIDES = [-SIZE, 1, SIZE, -1] as const;

/** A whole number below `count`. */
type Roll = (count: number) => number;

const pointOf = (cell: number): Point => [cell % SIZE, Math.floor(cell / SIZE)];

/** One generator for the whole maze: core's `nextInt` would build a new one for each of 600 draws. */
function rollerFor(seed: string): Roll {
  const generator = xoroshiro128plusFromState(seededRandom('maze', seed).state);
  return (count) => Math.floor(((generator.next() >>> 0) * count) / 0x1_0000_0000);
}

function staysInTopHalf(cell: number, direction: Direction): boolean {
  if (direction === NORTH) return cell >= SIZE;
  if (direction === SOUTH) return cell < HALF - SIZE;
  return cell % SIZE !== (direction === WEST ? 0 : SIZE - 1);
}

function openPair(cells: number[], cell: number, direction: Direction): void {
  const next = cell + STRIDES[direction];
  const ahead = 1 << direction;
  const back = 1 << opposite(direction);
  cells[cell] = (cells[cell] ?? 0) | ahead;
  cells[next] = (cells[next] ?? 0) | back;
  cells[LAST - cell] = (cells[LAST - cell] ?? 0) | back;
  cells[LAST - next] = (cells[LAST - next] ?? 0) | ahead;
}

function carveTree(cells: number[], roll: Roll): void {
  const trail = [roll(HALF)];
  const ways = [...DIRECTIONS];
  for (let cell = trail.pop(); cell !== undefined; cell = trail.pop()) {
    let count = 0;
    for (const way of DIRECTIONS) {
      if (staysInTopHalf(cell, way) && cells[cell + STRIDES[way]] === 0) ways[count++] = way;
    }
    if (count === 0) continue;
    const way = at(ways, count > 1 ? roll(count) : 0);
    openPair(cells, cell, way);
    trail.push(cell, cell + STRIDES[way]);
  }
}

/** Opens `pairs` of the walls that `propose` offers, passing over those that are open already. */
function breach(cells: number[], pairs: number, propose: () => readonly [number, Direction] | false): void {
  for (let opened = 0; opened < pairs; ) {
    const wall = propose();
    if (!wall || isOpen(at(cells, wall[0]), wall[1])) continue;
    openPair(cells, ...wall);
    opened++;
  }
}

function carve(roll: Roll): number[] {
  const cells = new Array<number>(CELLS).fill(0);
  carveTree(cells, roll);
  breach(cells, SEAM_PAIRS, () => [HALF - SIZE + roll(SIZE), SOUTH]);
  breach(cells, EXTRA_PAIRS, () => {
    const cell = roll(HALF);
    const way = roll(2) === 0 ? EAST : SOUTH;
    return staysInTopHalf(cell, way) && [cell, way];
  });
  return cells;
}

function distancesFrom(cells: readonly number[], origin: number): number[] {
  const distances = new Array<number>(CELLS).fill(-1);
  const queue = [origin];
  distances[origin] = 0;
  for (const cell of queue) {
    for (const way of DIRECTIONS) {
      const next = cell + STRIDES[way];
      if (!isOpen(cells[cell] ?? 0, way) || distances[next] !== -1) continue;
      distances[next] = (distances[cell] ?? 0) + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** Undefined when the start that it tries leaves no room for a key and an exit. */
function furnish(seed: string, cells: number[], roll: Roll): Maze | undefined {
  const taken = new Uint8Array(CELLS);
  const take = (cell: number) => {
    taken[cell] = taken[LAST - cell] = 1;
    return cell;
  };
  const anywhere = (): number => {
    const cell = roll(CELLS);
    return taken[cell] ? anywhere() : take(cell);
  };
  const where = (suits: (cell: number) => boolean) => {
    const choices: number[] = [];
    for (let cell = 0; cell < CELLS; cell++) if (!taken[cell] && suits(cell)) choices.push(cell);
    return choices.length > 0 ? take(at(choices, roll(choices.length))) : undefined;
  };
  const pairs = (count: number) =>
    Array.from({ length: count }, () => pointOf(anywhere())).flatMap((point) => [point, mirrored(point)]);

  const start = anywhere();
  const origin = pointOf(start);
  const fromStart = distancesFrom(cells, start);
  const key = where((cell) => (fromStart[cell] ?? 0) >= LEAST_START_TO_KEY);
  if (key === undefined) return undefined;
  const toKey = at(fromStart, key);
  const fromKey = distancesFrom(cells, key);
  const exit = where((cell) => {
    const route = fromKey[cell] ?? 0;
    return (
      route >= LEAST_KEY_TO_EXIT && route <= toKey && manhattan(pointOf(cell), origin) >= LEAST_START_TO_EXIT
    );
  });
  // Nearer than the key, so that it is likely to be found while it is still of use.
  const compass = where((cell) => (fromStart[cell] ?? 0) < toKey);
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
    cells,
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
