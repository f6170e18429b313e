// Where everything lies, in the picture's own pixels, for a picture of any shape.
import { at } from '../../../../../core/lists.ts';
import { clamp, lerp } from '../../../../../core/numbers.ts';
import { SUMMIT_TILE } from '../../../rules/mountain.ts';
import { between, type Point } from './pixels.ts';

export interface Trail {
  readonly width: number;
  readonly height: number;
  /** The middle of each tile's upper edge, where a climber stands. */
  readonly tiles: readonly Point[];
  readonly tileWidth: number;
  readonly peak: Point;
}

export const TILE_HEIGHT = 11;
const TRAVERSES = 7;
const SKY_ABOVE = 44;
const GROUND_BELOW = 24;

/** Half the width that the path may use, at a share of the way up. */
export const reachAt = (width: number, share: number): number => width * lerp(0.47, 0.045, share ** 1.22);

function corners(width: number, height: number): Point[] {
  const place = (level: number, across: number): Point => ({
    x: width / 2 + across * reachAt(width, Math.max(0, level) / TRAVERSES),
    y: lerp(height - GROUND_BELOW, SKY_ABOVE, level / (TRAVERSES - 0.15)),
  });
  const traverses = Array.from({ length: TRAVERSES }, (_, row) => {
    const side = row % 2 ? 1 : -1;
    // Every traverse rises and dips at the same places, so that there is always room between two.
    const swell = (across: number) => 0.22 * (1 - row / TRAVERSES) * Math.cos(across * 5.5 + 1.6);
    const middle = [0.75, 0.5, 0.25, 0, -0.25, -0.5, -0.75].map((along) =>
      place(row + 0.1 - 0.1 * along + swell(side * along), side * along),
    );
    return [place(row, row === 0 ? -0.88 : side), ...middle, place(row + 0.2, -side)];
  });
  return [...traverses.flat(), place(TRAVERSES - 0.15, 0)];
}

function rounded(points: readonly Point[]): Point[] {
  const cuts = points
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((share) => between(at(points, index), to, share)));
  return [at(points, 0), ...cuts, at(points, points.length - 1)];
}

/** Height counts for less, which keeps the tiles of a hairpin apart. */
const stepLength = (from: Point, to: Point) => Math.hypot(to.x - from.x, 0.85 * (to.y - from.y));

export function layTrail(width: number, height: number): Trail {
  const line = rounded(rounded(corners(width, height)));
  const distances = [0];
  for (let index = 1; index < line.length; index++)
    distances.push(at(distances, index - 1) + stepLength(at(line, index - 1), at(line, index)));
  const spacing = at(distances, line.length - 1) / SUMMIT_TILE;
  const tiles = Array.from({ length: SUMMIT_TILE + 1 }, (_, tile) => {
    const passed = distances.findLastIndex((distance) => distance <= tile * spacing);
    const before = Math.min(line.length - 2, passed);
    const [from, to] = [at(distances, before), at(distances, before + 1)];
    const { x, y } = between(at(line, before), at(line, before + 1), (tile * spacing - from) / (to - from));
    return { x: Math.round(x), y: Math.round(y) };
  });
  const tileWidth = clamp(2 * Math.floor(spacing / 2 - 1.5) + 1, 11, 19);
  // On a tight bend, one tile would hide another's number.
  for (let tile = SUMMIT_TILE - 1; tile >= 0; tile--) {
    const [lower, upper] = [at(tiles, tile), at(tiles, tile + 1)];
    if (Math.abs(lower.x - upper.x) < tileWidth - 1) lower.y = Math.max(lower.y, upper.y + TILE_HEIGHT - 1);
  }
  return { width, height, tiles, tileWidth, peak: at(tiles, SUMMIT_TILE) };
}

/** `tile` may lie between two. */
export function pointAt({ tiles }: Trail, tile: number): Point {
  const below = clamp(Math.floor(tile), 0, SUMMIT_TILE - 1);
  return between(at(tiles, below), at(tiles, below + 1), tile - below);
}

/** Where the snow that threatens a danger centre hangs. */
export function chuteTop(trail: Trail, centre: number): Point {
  const { x, y } = pointAt(trail, centre);
  return { x: x + Math.sign(trail.peak.x - x) * 7, y: y - 22 };
}

/** A fall between two points, which drops steeply and then runs out. */
export function fallLine(from: Point, to: Point, share: number): Point {
  const bend = { x: lerp(from.x, to.x, 0.2), y: Math.max(from.y + 14, to.y) };
  return between(between(from, bend, share), between(bend, to, share), share);
}
