import { at } from '../../../core/lists.ts';
import { hashOfSeed } from './deal.ts';
import { generate } from './generator.ts';
import { ABSENCE_MS, COUNTDOWN_MS } from './locked.ts';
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

function setupFault({ hash, maze, timing }: MatchRecord): string | undefined {
  if (hashOfSeed(maze.seed) !== hash) return 'its seed does not have the hash that was committed to';
  const validation = validate(maze);
  if (!validation.ok) return `its maze is not a fair one, since ${validation.fault}`;
  if (layoutOf(maze) !== layoutOf(generate(maze.seed).maze))
    return 'its maze is not the one that its seed deals';
  const isLocked = timing.cooldownMs === TIMING.cooldownMs && timing.drawWindowMs === TIMING.drawWindowMs;
  return isLocked ? undefined : 'its cooldown or draw window is not that of its rules';
}

function moveFault(match: Match, { players }: MatchRecord): string | undefined {
  const moves = SEATS.flatMap((seat) => players[seat].times.map((time, index) => ({ seat, time, index })));
  const written = SEATS.find((seat) =>
    players[seat].times.some((time, index, all) => time < (all[index - 1] ?? 0)),
  );
  if (written !== undefined) return `the moves of player ${written + 1} are out of order`;
  for (const { seat, time, index } of moves.sort((one, other) => one.time - other.time)) {
    const racer = match.racers[seat];
    const direction = DIRECTION_LETTERS.indexOf(at(players[seat].route, index)) as Direction;
    const which = `move ${index + 1} of player ${seat + 1}`;
    advance(match, time);
    if (match.result || racer.exitedAt !== null) return `${which} comes after the end`;
    if (time < racer.readyAt) return `${which} comes before the cooldown is over`;
    if (!isOpen(sidesAt(match.maze, racer.at), direction)) return `${which} goes through a wall`;
    move(match, seat, direction, index, time);
  }
  return undefined;
}

/** Moves cannot show who resigned or went away, only that nobody had got out by then. */
function fits({ winner, reason, atMs }: Result, { result, racers }: Match): boolean {
  if (result) return result.winner === winner && result.reason === reason && result.atMs === atMs;
  if (reason === 'exit' || reason === 'draw' || (winner === null) !== (reason === 'abandoned')) return false;
  const earliest = reason === 'resigned' ? 0 : ABSENCE_MS - COUNTDOWN_MS;
  return racers.every(({ times }) => atMs >= Math.max(earliest, times.at(-1) ?? 0));
}

/** Checks the hash, the maze, every move and the result. Undefined if all hold. */
export function findFault(record: MatchRecord): string | undefined {
  const unfit = setupFault(record);
  if (unfit) return unfit;
  if (record.players.some(({ times }) => times.length >= MOST_LOGGED_MOVES)) {
    return `it ran past the ${MOST_LOGGED_MOVES} moves a player that are written down`;
  }
  const match = newMatch(record.maze, 0, record.timing);
  const illegal = moveFault(match, record);
  if (illegal) return illegal;
  advance(match, Number.POSITIVE_INFINITY);
  return fits(record.result, match) ? undefined : 'its result is not the one that its moves give';
}
