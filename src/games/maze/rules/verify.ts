import { at } from '../../../core/lists.ts';
import * as faults from '../../../messages/compiled/codes/maze.ts';
import type { Coded } from '../../../messages/format.ts';
import { hashOfSeed } from './deal.ts';
import { generate } from './generator.ts';
import { ABSENCE_MS, COUNTDOWN_MS, variantOf } from './locked.ts';
import { advance, type Match, MOST_LOGGED_MOVES, move, newMatch, type Result, TIMING } from './match.ts';
import { type Maze, SEATS, sidesAt } from './maze.ts';
import { DIRECTION_LETTERS, type Direction, isOpen } from './movement.ts';
import type { MatchRecord } from './record.ts';
import { validate } from './validator.ts';

const layoutOf = ({ cells, players, landmarks, artifacts }: Maze): string =>
  String([
    cells,
    players.map(({ start, key, exit, compass }) => [start, key, exit, compass]),
    landmarks,
    artifacts,
  ]);

function setupFault({ hash, maze, timing }: MatchRecord): Coded | undefined {
  if (hashOfSeed(maze.seed) !== hash) return faults.wrongHash;
  const validation = validate(maze);
  if (!validation.ok) return faults.unfair({ fault: validation.fault });
  if (layoutOf(maze) !== layoutOf(generate(maze.seed, variantOf(maze)).maze)) return faults.wrongMaze;
  const isLocked = timing.cooldownMs === TIMING.cooldownMs && timing.drawWindowMs === TIMING.drawWindowMs;
  return isLocked ? undefined : faults.wrongTiming;
}

function moveFault(match: Match, { players }: MatchRecord): Coded | undefined {
  const moves = SEATS.flatMap((seat) => players[seat].times.map((time, index) => ({ seat, time, index })));
  const written = SEATS.find((seat) =>
    players[seat].times.some((time, index, all) => time < (all[index - 1] ?? 0)),
  );
  if (written !== undefined) return faults.outOfOrder({ player: written + 1 });
  for (const { seat, time, index } of moves.sort((one, other) => one.time - other.time)) {
    const racer = match.racers[seat];
    const direction = DIRECTION_LETTERS.indexOf(at(players[seat].route, index)) as Direction;
    const which = { move: index + 1, player: seat + 1 };
    advance(match, time);
    if (match.result || racer.exitedAt !== null) return faults.afterEnd(which);
    if (time < racer.readyAt) return faults.tooSoon(which);
    if (!isOpen(sidesAt(match.maze, racer.at), direction)) return faults.throughWall(which);
    move(match, seat, direction, index, time);
  }
  return undefined;
}

/** Moves cannot show who resigned or went away, only that nobody had got out by then. */
function fits({ winner, reason, atMs }: Result, { result, racers, maze }: Match): boolean {
  if (result) return result.winner === winner && result.reason === reason && result.atMs === atMs;
  if (reason === 'exit' || reason === 'draw' || (winner === null) !== (reason === 'abandoned')) return false;
  const earliest = reason === 'resigned' ? 0 : ABSENCE_MS - COUNTDOWN_MS - variantOf(maze).breakMs;
  return racers.every(({ times }) => atMs >= Math.max(earliest, times.at(-1) ?? 0));
}

/** Checks the hash, the maze, every move and the result. `committed` is the hash that a server sent at the start. */
export function findFault(record: MatchRecord, committed?: string): Coded | undefined {
  if (committed && hashOfSeed(record.maze.seed) !== committed) return faults.wrongSeed;
  const unfit = setupFault(record);
  if (unfit) return unfit;
  if (record.players.some(({ times }) => times.length >= MOST_LOGGED_MOVES)) {
    return faults.tooLong({ most: MOST_LOGGED_MOVES });
  }
  const match = newMatch(record.maze, 0, record.timing);
  const illegal = moveFault(match, record);
  if (illegal) return illegal;
  advance(match, Number.POSITIVE_INFINITY);
  return fits(record.result, match) ? undefined : faults.wrongResult;
}
