import { hashOfSeed } from './deal.ts';
import { RULES_VERSION } from './locked.ts';
import type { Match, Result, Timing } from './match.ts';
import { bySeat, type Maze, type Pair } from './maze.ts';

interface PlayerRecord {
  readonly name: string;
  /** A letter of NESW for each move, in the maze's own frame. */
  readonly route: string;
  /** Of each move, in milliseconds since the start. */
  readonly times: readonly number[];
}

/** A finished match. The maze holds the revealed seed. */
export interface MatchRecord {
  readonly rulesVersion: number;
  /** The seed's SHA-256, as it was sent at the start. */
  readonly hash: string;
  readonly maze: Maze;
  readonly timing: Timing;
  readonly players: Pair<PlayerRecord>;
  readonly result: Result;
}

export function recordOf({ maze, timing, racers }: Match, names: Pair<string>, result: Result): MatchRecord {
  const players = bySeat((seat) => ({
    name: names[seat],
    route: racers[seat].route,
    times: racers[seat].times,
  }));
  return { rulesVersion: RULES_VERSION, hash: hashOfSeed(maze.seed), maze, timing, players, result };
}
