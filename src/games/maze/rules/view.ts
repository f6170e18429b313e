// What a player may see. Nothing else about a match in progress leaves the server.
import { at } from '../../../core/lists.ts';
import { SIGHT, WIDE_SIGHT } from './locked.ts';
import type { Match } from './match.ts';
import { type Point, rivalOf, type Seat, sidesAtXY } from './maze.ts';
import { turnedSides } from './movement.ts';

const LANDMARKS = ['obelisk', 'fountain', 'tree', 'statue'] as const;

export const THING_KINDS = [
  ...LANDMARKS,
  'artifact',
  'rivalKey',
  'rivalExit',
  'rivalCompass',
  'key',
  'exit',
  'compass',
  'rival',
] as const;

export type ThingKind = (typeof THING_KINDS)[number];

export interface Thing {
  readonly kind: ThingKind;
  readonly at: Point;
}

/**
 * Points count from the player's own start, turned by half for player two. They say no more than the
 * player's own steps do, where a true position would give away the edges and the middle.
 */
export interface View {
  readonly acknowledged: number;
  readonly at: Point;
  readonly wideMoves: number;
  readonly hasKey: boolean;
  readonly isOut: boolean;
  /** Toward the exit, always about NEEDLE_LENGTH long, so that it tells no distance. */
  readonly needle: Point | null;
  /** The open sides of each cell in `discOf` the sight; 0 for rock. */
  readonly cells: readonly number[];
  readonly things: readonly Thing[];
}

export const NEEDLE_LENGTH = 16;

export const sightOf = ({ wideMoves }: { wideMoves: number }): number => (wideMoves > 0 ? WIDE_SIGHT : SIGHT);

export const isInSight = (x: number, y: number, sight: number): boolean =>
  x * x + y * y <= (sight + 0.5) * (sight + 0.5);

const discs: Point[][] = [];

/** The offsets that are in sight, row by row. */
export function discOf(sight: number): readonly Point[] {
  if (discs[sight]) return discs[sight];
  const span = Array.from({ length: 2 * sight + 1 }, (_, index) => index - sight);
  discs[sight] = span.flatMap((y) => span.filter((x) => isInSight(x, y, sight)).map((x): Point => [x, y]));
  return discs[sight];
}

/** Undefined for a cell that is not in the view. */
export function sidesIn(view: View, [x, y]: Point): number | undefined {
  const index = discOf(sightOf(view)).findIndex(([dx, dy]) => view.at[0] + dx === x && view.at[1] + dy === y);
  return view.cells[index];
}

/** Landmarks swap within their pairs for player two, so that both meet the same one at the same turning. */
function visitThings(
  { maze, racers, artifacts }: Match,
  seat: Seat,
  visit: (kind: ThingKind, at: Point) => void,
): void {
  const rival = rivalOf(seat);
  for (let index = 0; index < LANDMARKS.length; index++)
    visit(at(LANDMARKS, index), at(maze.landmarks, index ^ seat));
  for (let index = 0; index < artifacts.length; index++)
    visit('artifact', at(artifacts, seat === 0 ? index : artifacts.length - 1 - index));
  visit('rivalExit', maze.players[rival].exit);
  if (!racers[rival].hasKey) visit('rivalKey', maze.players[rival].key);
  if (!racers[rival].hasCompass) visit('rivalCompass', maze.players[rival].compass);
  visit('exit', maze.players[seat].exit);
  if (!racers[seat].hasKey) visit('key', maze.players[seat].key);
  if (!racers[seat].hasCompass) visit('compass', maze.players[seat].compass);
  visit('rival', racers[rival].at);
}

/** All of them, seen or not, at their true positions. */
export function thingsOf(match: Match, seat: Seat): Thing[] {
  const things: Thing[] = [];
  visitThings(match, seat, (kind, point) => things.push({ kind, at: point }));
  return things;
}

const between = (seat: Seat, from: Point, to: Point): Point =>
  seat === 0 ? [to[0] - from[0], to[1] - from[1]] : [from[0] - to[0], from[1] - to[1]];

/** All of a view that the rival can change. */
export function thingsInSight(match: Match, seat: Seat): Thing[] {
  const racer = match.racers[seat];
  const { start } = match.maze.players[seat];
  const sight = sightOf(racer);
  const things: Thing[] = [];
  visitThings(match, seat, (kind, point) => {
    if (isInSight(point[0] - racer.at[0], point[1] - racer.at[1], sight))
      things.push({ kind, at: between(seat, start, point) });
  });
  return things;
}

function cellsInSight({ maze, racers }: Match, seat: Seat): number[] {
  const [x, y] = racers[seat].at;
  // Offsets are indexed, not taken apart: this runs for every cell of every move on a server.
  return discOf(sightOf(racers[seat])).map((offset) =>
    seat === 0
      ? sidesAtXY(maze, x + offset[0], y + offset[1])
      : turnedSides(sidesAtXY(maze, x - offset[0], y - offset[1])),
  );
}

export function needleAlong([x, y]: Point): Point {
  const scale = NEEDLE_LENGTH / (Math.sqrt(x * x + y * y) || 1);
  // Adding zero turns -0 into 0.
  return [Math.round(x * scale) + 0, Math.round(y * scale) + 0];
}

export function viewOf(match: Match, seat: Seat): View {
  const racer = match.racers[seat];
  const { start, exit } = match.maze.players[seat];
  return {
    acknowledged: racer.acknowledged,
    at: between(seat, start, racer.at),
    wideMoves: racer.wideMoves,
    hasKey: racer.hasKey,
    isOut: racer.exitedAt !== null,
    needle: racer.hasCompass ? needleAlong(between(seat, racer.at, exit)) : null,
    cells: cellsInSight(match, seat),
    things: thingsInSight(match, seat),
  };
}
