// The authoritative match. Times are whole milliseconds on the caller's clock, and never go back.
import { ABSENCE_MS, COOLDOWN_MS, DRAW_WINDOW_MS, variantOf } from './locked.ts';
import {
  bySeat,
  isSame,
  type Maze,
  type Pair,
  type Point,
  rivalOf,
  SEATS,
  type Seat,
  sidesAt,
} from './maze.ts';
import { DIRECTION_LETTERS, type Direction, moved } from './movement.ts';

/** Over four hours at full pace. A match may go on after that, but its moves are not written down. */
export const MOST_LOGGED_MOVES = 100_000;

export const REASONS = ['exit', 'draw', 'resigned', 'absent', 'abandoned'] as const;

export interface Result {
  /** Null for a draw, and for a match that both have left. */
  readonly winner: Seat | null;
  readonly reason: (typeof REASONS)[number];
  /** From the start to the first exit, or to whatever else decided it. */
  readonly atMs: number;
}

export interface Timing {
  readonly cooldownMs: number;
  readonly drawWindowMs: number;
}

export const TIMING: Timing = { cooldownMs: COOLDOWN_MS, drawWindowMs: DRAW_WINDOW_MS };

interface Racer {
  at: Point;
  hasKey: boolean;
  hasCompass: boolean;
  /** When they took a Sprint's flame. */
  flameAt: number | null;
  /** Moves left with wide sight. */
  wideMoves: number;
  readyAt: number;
  /** The one early move. Its number is that of the last move received, since any after it are dropped. */
  held: { readonly direction: Direction; sequence: number } | null;
  /** The last move that was made or refused. */
  acknowledged: number;
  exitedAt: number | null;
  awaySince: number | null;
  /** A letter for each move made, and its time since the start. */
  route: string;
  readonly times: number[];
}

export interface Match {
  readonly maze: Maze;
  readonly timing: Timing;
  readonly startsAt: number;
  readonly racers: Pair<Racer>;
  /** Those that nobody has taken. */
  artifacts: readonly Point[];
  result: Result | null;
}

export function newMatch(maze: Maze, startsAt: number, timing = TIMING): Match {
  const racers = bySeat(
    (seat): Racer => ({
      at: maze.players[seat].start,
      hasKey: false,
      hasCompass: false,
      flameAt: null,
      wideMoves: 0,
      readyAt: startsAt,
      held: null,
      acknowledged: 0,
      exitedAt: null,
      awaySince: null,
      route: '',
      times: [],
    }),
  );
  return { maze, timing, startsAt, racers, artifacts: maze.artifacts, result: null };
}

function decide(match: Match, winner: Seat | null, reason: Result['reason'], time: number): void {
  match.result = { winner, reason, atMs: Math.max(0, time - match.startsAt) };
}

/** Two who reach a flame at the same instant share it, so neither seat is favoured. */
function takeArtifact(match: Match, seat: Seat, time: number): void {
  const { maze, racers } = match;
  const { hall, wideMoves } = variantOf(maze);
  const racer = racers[seat];
  const isHere = (artifact: Point) => isSame(artifact, racer.at);
  if (!(racers[rivalOf(seat)].flameAt === time ? maze : match).artifacts.some(isHere)) return;
  match.artifacts = hall ? [] : match.artifacts.filter((artifact) => !isHere(artifact));
  racer.wideMoves = wideMoves;
  if (hall) racer.flameAt = time;
}

function step(match: Match, seat: Seat, direction: Direction, time: number): void {
  const racer = match.racers[seat];
  const { key, compass, exit } = match.maze.players[seat];
  const to = moved(racer.at, sidesAt(match.maze, racer.at), direction);
  if (!to) return;
  racer.at = to;
  racer.readyAt = time + match.timing.cooldownMs;
  if (racer.times.length < MOST_LOGGED_MOVES) {
    racer.route += DIRECTION_LETTERS.charAt(direction);
    racer.times.push(time - match.startsAt);
  }
  racer.hasKey ||= isSame(to, key);
  racer.hasCompass ||= isSame(to, compass) || (racer.hasKey && variantOf(match.maze).hasGuidingKey);
  racer.wideMoves = Math.max(0, racer.wideMoves - 1);
  takeArtifact(match, seat, time);
  if (!racer.hasKey || !isSame(to, exit)) return;
  racer.exitedAt = time;
  const rivalExit = match.racers[rivalOf(seat)].exitedAt;
  if (rivalExit !== null) decide(match, null, 'draw', rivalExit);
}

interface Due {
  readonly time: number;
  readonly seat: Seat;
  readonly event: 'held' | 'window' | 'absence';
}

const isWindowOpen = ({ racers }: Match) => racers.some((racer) => racer.exitedAt !== null);

/** The next thing that happens by itself. Of two at one instant, a result comes before a move. */
function nextDue(match: Match): Due | undefined {
  if (match.result) return undefined;
  let first: Due | undefined;
  const consider = (time: number, seat: Seat, event: Due['event']) => {
    if (!first || time < first.time) first = { time, seat, event };
  };
  for (const seat of SEATS) {
    const { exitedAt, awaySince } = match.racers[seat];
    // The window includes its last instant, so it closes on the one after.
    if (exitedAt !== null) consider(exitedAt + match.timing.drawWindowMs + 1, seat, 'window');
    else if (awaySince !== null && !isWindowOpen(match)) consider(awaySince + ABSENCE_MS, seat, 'absence');
  }
  for (const seat of SEATS) if (match.racers[seat].held) consider(match.racers[seat].readyAt, seat, 'held');
  return first;
}

/** When `advance` must next be called; undefined if only a player can change anything. */
export const wakeTime = (match: Match): number | undefined => nextDue(match)?.time;

function happen(match: Match, { time, seat, event }: Due): void {
  const racer = match.racers[seat];
  const rival = rivalOf(seat);
  if (event === 'window') decide(match, seat, 'exit', racer.exitedAt ?? time);
  else if (event === 'absence') {
    if (match.racers[rival].awaySince === null) decide(match, rival, 'absent', time);
    else decide(match, null, 'abandoned', time);
  } else if (racer.held) {
    step(match, seat, racer.held.direction, time);
    letGo(racer);
  }
}

function letGo(racer: Racer): void {
  racer.acknowledged = racer.held?.sequence ?? racer.acknowledged;
  racer.held = null;
}

/** Everything due happens at its own time, so a late call changes nothing. */
export function advance(match: Match, now: number): void {
  for (let due = nextDue(match); due && due.time <= now; due = nextDue(match)) happen(match, due);
}

/** `direction` is in the maze's own frame. */
export function move(match: Match, seat: Seat, direction: Direction, sequence: number, now: number): void {
  advance(match, now);
  const racer = match.racers[seat];
  if (match.result) return;
  if (racer.held) racer.held.sequence = sequence;
  else if (racer.exitedAt === null && moved(racer.at, sidesAt(match.maze, racer.at), direction)) {
    racer.held = { direction, sequence };
    racer.readyAt = Math.max(racer.readyAt, now);
    advance(match, now);
  } else racer.acknowledged = sequence;
}

/** Once someone is out, only the draw window decides. */
export function resign(match: Match, seat: Seat, now: number): void {
  advance(match, now);
  if (!match.result && !isWindowOpen(match)) decide(match, rivalOf(seat), 'resigned', now);
}

/** Either way a held move is dropped: whoever comes back knows nothing of it. */
export function setPresent(match: Match, seat: Seat, isPresent: boolean, now: number): void {
  advance(match, now);
  const racer = match.racers[seat];
  racer.awaySince = isPresent ? null : (racer.awaySince ?? now);
  letGo(racer);
}
