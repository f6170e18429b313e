// The end of a match as one player is shown it: the whole maze, turned the way that they played it.

import { at } from '../../../core/lists.ts';
import { SIGHT, variantOf } from './locked.ts';
import { newMatch } from './match.ts';
import { isSame, type Maze, mirrored, type Point, rivalOf, type Seat } from './maze.ts';
import { DIRECTION_LETTERS, type Direction, neighbour } from './movement.ts';
import type { MatchRecord } from './record.ts';
import { isInSight, type Thing, thingsOf } from './view.ts';

export interface Trail {
  readonly name: string;
  /** From the start cell on, so there is one more of these than there were moves. */
  readonly points: readonly Point[];
  /** When each point was reached. */
  readonly times: readonly number[];
}

export interface Reveal {
  /** A half turn leaves it the same, so whoever looks has the places of `players[0]`. */
  readonly maze: Maze;
  /** As they lay at the start. */
  readonly things: readonly Thing[];
  readonly own: Trail;
  readonly rival: Trail;
  /** The time of the last move. */
  readonly lengthMs: number;
}

export function revealOf({ maze, players }: MatchRecord, seat: Seat): Reveal {
  function trailOf(owner: Seat): Trail {
    const { name, route, times } = players[owner];
    let point = maze.players[owner].start;
    const points = [point];
    for (const letter of route) {
      point = neighbour(point, DIRECTION_LETTERS.indexOf(letter) as Direction);
      points.push(point);
    }
    return {
      name,
      points: seat === 0 ? points : points.map((each) => mirrored(each, maze.width)),
      times: [0, ...times],
    };
  }
  return {
    maze,
    things: thingsOf(newMatch(maze, 0), 0).filter(({ kind }) => kind !== 'rival'),
    own: trailOf(seat),
    rival: trailOf(rivalOf(seat)),
    lengthMs: Math.max(...players.map(({ times }) => times.at(-1) ?? 0)),
  };
}

/** The points that a trail had reached by a time. */
export const trailUntil = ({ points, times }: Trail, timeMs: number): readonly Point[] =>
  points.slice(0, times.findLastIndex((time) => time <= timeMs) + 1);

/** What the player picked up on the way. */
export function findsIn({ maze, own, rival }: Reveal): { key: boolean; flame: boolean } {
  const reaches = ({ points, times }: Trail, places: readonly Point[]) =>
    times[points.findIndex((point) => places.some((place) => isSame(place, point)))] ??
    Number.POSITIVE_INFINITY;
  const flameAt = variantOf(maze).hall ? reaches(own, maze.artifacts) : Number.POSITIVE_INFINITY;
  return {
    key: Number.isFinite(reaches(own, [maze.players[0].key])),
    flame: Number.isFinite(flameAt) && flameAt <= reaches(rival, maze.artifacts),
  };
}

/** Whether each was ever in the other's plain sight, once the race had begun. */
export function haveMet({ own, rival }: Reveal): boolean {
  const sees = (walker: Trail, other: Trail) => {
    let step = 0;
    return walker.points.slice(1).some(([x, y], index) => {
      while ((other.times[step + 1] ?? Number.POSITIVE_INFINITY) <= at(walker.times, index + 1)) step++;
      const [otherX, otherY] = at(other.points, step);
      return isInSight(x - otherX, y - otherY, SIGHT);
    });
  };
  return sees(own, rival) || sees(rival, own);
}
