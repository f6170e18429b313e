import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { ARTIFACT_PAIRS, CLASSIC, LANDMARK_PAIRS, type Variant } from './locked.ts';
import { type Maze, manhattan, type Point } from './maze.ts';
import { type Direction, EAST, isOpen, NORTH, opposite, SOUTH, WEST } from './movement.ts';

// Here a cell is its index, and its mirror image is the last index minus that.

/** A list of cells, which no call reads before it has written it. */
const scratch = new Uint16Array(CLASSIC.size * CLASSIC.size);

/** A whole number below `count`. */
type Roll = (count: number) => number;

/** One generator for the whole maze: core's `nextInt` would build a new one for each of 600 draws. */
function rollerFor(seed: string): Roll {
  const generator = xoroshiro128plusFromState(seededRandom('maze', seed).state);
  return (count) => Math.floor(((generator.next() >>> 0) * count) / 0x1_0000_0000);
}

/** Returns the cell beyond the wall. */
function openPair(cells: Uint8Array, size: number, cell: number, direction: Direction): number {
  const next = cell + (direction & 1 ? 2 - direction : (direction - 1) * size);
  const last = cells.length - 1;
  const ahead = 1 << direction;
  const back = 1 << opposite(direction);
  cells[cell] = (cells[cell] ?? 0) | ahead;
  cells[next] = (cells[next] ?? 0) | back;
  cells[last - cell] = (cells[last - cell] ?? 0) | back;
  cells[last - next] = (cells[last - next] ?? 0) | ahead;
  return next;
}

/** Fills `ways` and returns how many. Here and in `distancesFrom`, a loop over the directions would be slower. */
function listUncarved(cells: Uint8Array, size: number, cell: number, ways: Direction[]): number {
  const column = cell % size;
  let count = 0;
  if (cell >= size && cells[cell - size] === 0) ways[count++] = NORTH;
  if (column < size - 1 && cells[cell + 1] === 0) ways[count++] = EAST;
  if (cell < (cells.length >> 1) - size && cells[cell + size] === 0) ways[count++] = SOUTH;
  if (column > 0 && cells[cell - 1] === 0) ways[count++] = WEST;
  return count;
}

function carveTree(cells: Uint8Array, size: number, roll: Roll): void {
  const trail = [roll(cells.length / 2)];
  const ways: Direction[] = [NORTH, NORTH, NORTH, NORTH];
  for (let cell = trail.pop(); cell !== undefined; cell = trail.pop()) {
    const count = listUncarved(cells, size, cell, ways);
    if (count === 0) continue;
    const next = openPair(cells, size, cell, ways[count > 1 ? roll(count) : 0] ?? NORTH);
    if (count > 1) trail.push(cell);
    trail.push(next);
  }
}

/** The hall's top left cell. */
const hallOf = (size: number) => (size / 2 - 1) * (size + 1);

function carve({ size, seamPairs, extraPairs, hall }: Variant, roll: Roll): Uint8Array {
  const cells = new Uint8Array(size * size);
  const half = cells.length / 2;

  /** Opens `pairs` of the walls that `propose` offers, passing over those that are open already. */
  function breach(pairs: number, propose: () => readonly [number, Direction] | false): void {
    for (let opened = 0; opened < pairs; ) {
      const wall = propose();
      if (!wall || isOpen(at(cells, wall[0]), wall[1])) continue;
      openPair(cells, size, ...wall);
      opened++;
    }
  }

  carveTree(cells, size, roll);
  breach(seamPairs, () => [hall ? hallOf(size) : half - size + roll(size), SOUTH]);
  const hallPairs = Number(hall !== undefined && !isOpen(at(cells, hallOf(size)), EAST));
  breach(hallPairs, () => [hallOf(size), EAST]);
  breach(extraPairs - hallPairs, () => {
    const cell = roll(half);
    const way = roll(2) === 0 ? EAST : SOUTH;
    const staysInTopHalf = way === EAST ? cell % size < size - 1 : cell < half - size;
    return staysInTopHalf && [cell, way];
  });
  return cells;
}

function distancesFrom(cells: Uint8Array, size: number, origin: number): Int16Array {
  const distances = new Int16Array(cells.length).fill(-1);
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
    if (isOpen(sides, NORTH)) visit(cell - size, distance);
    if (isOpen(sides, EAST)) visit(cell + 1, distance);
    if (isOpen(sides, SOUTH)) visit(cell + size, distance);
    if (isOpen(sides, WEST)) visit(cell - 1, distance);
  }
  return distances;
}

/** `Array.from` would go through an iterator. */
function listOf(cells: Uint8Array): number[] {
  const list = new Array<number>(cells.length);
  for (let cell = 0; cell < cells.length; cell++) list[cell] = cells[cell] ?? 0;
  return list;
}

/** Undefined when the start that it tries leaves no room for a key and an exit. */
function furnish(seed: string, variant: Variant, cells: Uint8Array, roll: Roll): Maze | undefined {
  const { size, hall, leastStartToKey, leastKeyToExit, leastStartToExit } = variant;
  const [area, last] = [cells.length, cells.length - 1];
  const pointOf = (cell: number): Point => [cell % size, Math.floor(cell / size)];
  const taken = new Uint8Array(area);
  const take = (cell: number) => {
    taken[cell] = taken[last - cell] = 1;
    return cell;
  };
  const anywhere = (): number => {
    const cell = roll(area);
    return taken[cell] ? anywhere() : take(cell);
  };
  const atDistance = (
    distances: Int16Array,
    least: number,
    most: number,
    suits?: (cell: number) => boolean,
  ) => {
    let count = 0;
    for (let cell = 0; cell < area; cell++) {
      const distance = distances[cell] ?? 0;
      if (distance >= least && distance <= most && !taken[cell] && (!suits || suits(cell)))
        scratch[count++] = cell;
    }
    return count > 0 ? take(at(scratch, roll(count))) : undefined;
  };
  const pairAt = (cell: number) => [pointOf(cell), pointOf(last - cell)];
  const pairs = (count: number) => Array.from({ length: count }, anywhere).flatMap(pairAt);

  const flame = hall && pairAt(take(hallOf(size)));
  const start = anywhere();
  const origin = pointOf(start);
  const fromStart = distancesFrom(cells, size, start);
  const middle: Point = [(size - 1) / 2, (size - 1) / 2];
  const isAcrossHall =
    hall &&
    ((cell: number) =>
      cell < area / 2 !== start < area / 2 && manhattan(pointOf(cell), middle) <= hall.keyReach);
  const key = atDistance(fromStart, leastStartToKey, area, isAcrossHall);
  if (key === undefined) return undefined;
  const toKey = at(fromStart, key);
  const isFarFromStart = (cell: number) => manhattan(pointOf(cell), origin) >= leastStartToExit;
  const exit = atDistance(distancesFrom(cells, size, key), leastKeyToExit, toKey, isFarFromStart);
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
    width: size,
    height: size,
    cells: listOf(cells),
    players: [placesBy(pointOf), placesBy((cell) => pointOf(last - cell))],
    landmarks: pairs(LANDMARK_PAIRS),
    artifacts: flame ?? pairs(ARTIFACT_PAIRS),
  };
}

export function generate(seed: string, variant = CLASSIC): { maze: Maze; attempts: number } {
  const roll = rollerFor(seed);
  for (let attempts = 1; ; attempts++) {
    const maze = furnish(seed, variant, carve(variant, roll), roll);
    if (maze) return { maze, attempts };
  }
}
