// What a player may see. Nothing else about a match in progress leaves the server.
import { at } from '../../../core/lists.ts';
import { SIGHT, WIDE_SIGHT } from './locked.ts';
import type { Match } from './match.ts';
import { type Point, rivalOf, type Seat, sidesAt } from './maze.ts';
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
export function thingsOf({ maze, racers, artifacts }: Match, seat: Seat): Thing[] {
  const rival = rivalOf(seat);
  const things: Thing[] = LANDMARKS.map((kind, index) => ({ kind, at: at(maze.landmarks, index ^ seat) }));
  const add = (kind: ThingKind, point: Point) => things.push({ kind, at: point });
  for (const artifact of seat === 0 ? artifacts : artifacts.toReversed()) add('artifact', artifact);
  add('rivalExit', maze.players[rival].exit);
  if (!racers[rival].hasKey) add('rivalKey', maze.players[rival].key);
  if (!racers[rival].hasCompass) add('rivalCompass', maze.players[rival].compass);
  add('exit', maze.players[seat].exit);
  if (!racers[seat].hasKey) add('key', maze.players[seat].key);
  if (!racers[seat].hasCompass) add('compass', maze.players[seat].compass);
  add('rival', racers[rival].at);
  return things;
}

function needleAlong([x, y]: Point): Point {
  const scale = NEEDLE_LENGTH / (Math.sqrt(x * x + y * y) || 1);
  // Adding zero turns -0 into 0.
  return [Math.round(x * scale) + 0, Math.round(y * scale) + 0];
}

export function viewOf(match: Match, seat: Seat): View {
  const { maze } = match;
  const racer = match.racers[seat];
  const { start, exit } = maze.players[seat];
  const [x, y] = racer.at;
  const sight = sightOf(racer);
  const between = (from: Point, to: Point): Point =>
    seat === 0 ? [to[0] - from[0], to[1] - from[1]] : [from[0] - to[0], from[1] - to[1]];
  return {
    acknowledged: racer.acknowledged,
    at: between(start, racer.at),
    wideMoves: racer.wideMoves,
    hasKey: racer.hasKey,
    isOut: racer.exitedAt !== null,
    needle: racer.hasCompass ? needleAlong(between(racer.at, exit)) : null,
    cells: discOf(sight).map(([dx, dy]) =>
      seat === 0 ? sidesAt(maze, [x + dx, y + dy]) : turnedSides(sidesAt(maze, [x - dx, y - dy])),
    ),
    things: thingsOf(match, seat)
      .filter((thing) => isInSight(thing.at[0] - x, thing.at[1] - y, sight))
      .map((thing) => ({ kind: thing.kind, at: between(start, thing.at) })),
  };
}
