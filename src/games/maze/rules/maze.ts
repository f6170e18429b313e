export type Point = readonly [x: number, y: number];

export type Seat = 0 | 1;
export type Pair<Item> = readonly [Item, Item];

export interface Places {
  readonly start: Point;
  readonly key: Point;
  readonly exit: Point;
  readonly compass: Point;
}

export interface Maze {
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** Row by row, each cell's open sides: north 1, east 2, south 4, west 8. */
  readonly cells: readonly number[];
  readonly players: Pair<Places>;
  /** In both lists, each thing is followed by its mirror image. */
  readonly landmarks: readonly Point[];
  readonly artifacts: readonly Point[];
}

export const SEATS: Pair<Seat> = [0, 1];

export const rivalOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const bySeat = <Item>(make: (seat: Seat) => Item): [Item, Item] => [make(0), make(1)];

export const isSame = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

export const manhattan = (one: Point, other: Point): number =>
  Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);

/** Where a half turn of the maze takes a cell. */
export const mirrored = ([x, y]: Point, size: number): Point => [size - 1 - x, size - 1 - y];

/** Every cell has an open side, so 0 is free to mean the rock around the maze. */
export function sidesAtXY({ cells, width }: Maze, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < width ? (cells[y * width + x] ?? 0) : 0;
}

export const sidesAt = (maze: Maze, point: Point): number => sidesAtXY(maze, point[0], point[1]);
