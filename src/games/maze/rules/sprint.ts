// What a Sprint adds to a match: rounds, and what each player is told of the other.

import { NEAR_EXIT, type Variant } from './locked.ts';
import type { Match } from './match.ts';
import { bySeat, type Maze, manhattan, type Pair, type Point, rivalOf, type Seat } from './maze.ts';
import type { MatchRecord } from './record.ts';

/** Who has the flame, as a player sees it. */
export const FLAME = { free: 0, own: 1, rival: 2 } as const;
/** How far the rival has got. */
export const STAGE = { seeking: 0, hasKey: 1, nearExit: 2 } as const;

export interface Signs {
  readonly flame: (typeof FLAME)[keyof typeof FLAME];
  readonly stage: (typeof STAGE)[keyof typeof STAGE];
}

export function signsFor({ maze, racers, artifacts }: Match, seat: Seat): Signs {
  const rival = racers[rivalOf(seat)];
  const isNear = manhattan(rival.at, maze.players[rivalOf(seat)].exit) <= NEAR_EXIT;
  return {
    flame: artifacts.length > 0 ? FLAME.free : racers[seat].flameAt === null ? FLAME.rival : FLAME.own,
    stage: rival.hasKey ? (isNear ? STAGE.nearExit : STAGE.hasKey) : STAGE.seeking,
  };
}

/** The middle of the maze, counted from a player's start. Both see it in the same place. */
export function middleOf({ width, players: [{ start }] }: Maze): Point {
  return [(width - 1) / 2 - start[0], (width - 1) / 2 - start[1]];
}

export const winsIn = (rounds: readonly Pick<MatchRecord, 'result'>[]): Pair<number> =>
  bySeat((seat) => rounds.filter(({ result }) => result.winner === seat).length);

/** Whether another round follows these. A drawn one counts for nobody, and giving one up gives up all. */
export function goesOn(rounds: readonly MatchRecord[], { roundsToWin }: Variant): boolean {
  const reason = rounds.at(-1)?.result.reason;
  return (
    roundsToWin > 1 && (reason === 'exit' || reason === 'draw') && Math.max(...winsIn(rounds)) < roundsToWin
  );
}
