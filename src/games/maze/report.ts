// Apart from the challenge, so that the board loads none of the rules.

import { sum } from '../../core/numbers.ts';
import type { GameReport } from '../../progress/challenge.ts';
import { MAZE_CHALLENGE, type Mode } from './cabinet.ts';
import { CLASSIC, variantOf } from './rules/locked.ts';
import type { Seat } from './rules/maze.ts';
import type { MatchRecord } from './rules/record.ts';
import { findsIn, revealOf } from './rules/reveal.ts';
import { validate } from './rules/validator.ts';

/** The shortest route as a percentage of the one taken; 0 for a player who did not get out. */
export function routeScore({ maze, players, result }: MatchRecord, seat: Seat): number {
  const isOut = result.reason === 'draw' || (result.reason === 'exit' && result.winner === seat);
  const validation = validate(maze);
  if (!isOut || !validation.ok) return 0;
  const shortest = validation.measures.startToKey + validation.measures.keyToExit;
  return Math.round((100 * shortest) / Math.max(shortest, players[seat].route.length));
}

/** A draw is no win, so it leaves the challenge waiting. */
export function reportOf(record: MatchRecord, seat: Seat, mode: Mode): GameReport {
  const { winner, reason, atMs } = record.result;
  const defeat = reason === 'exit' || reason === 'draw' ? 'loss' : 'forfeit';
  return {
    gameType: MAZE_CHALLENGE.gameType,
    mode,
    result: winner === seat ? 'win' : defeat,
    score: routeScore(record, seat),
    playedMs: atMs,
  };
}

const COINS = { find: 5, escape: 15 };
/** Exploring pays too, so that a loss is never for nothing. */
const CELLS_A_COIN = 10;
/** A classic match is several times as long as a round of a Sprint. */
const CLASSIC_FACTOR = 3;

/** What its finished rounds add to a match's report. */
export function tallyOf(rounds: readonly MatchRecord[], seat: Seat): Pick<GameReport, 'figures' | 'coins'> {
  const reveals = rounds.map((round) => revealOf(round, seat));
  const finds = reveals.map(findsIn);
  const explored = sum(reveals.map(({ own }) => new Set(own.points.map(String)).size));
  const figures = {
    keys: finds.filter(({ key }) => key).length,
    flames: finds.filter(({ flame }) => flame).length,
    escapes: rounds.filter(({ result }) => result.reason === 'exit' && result.winner === seat).length,
  };
  const factor = rounds.some(({ maze }) => variantOf(maze) === CLASSIC) ? CLASSIC_FACTOR : 1;
  const found = COINS.find * (figures.keys + figures.flames) + COINS.escape * figures.escapes;
  return { figures, coins: factor * found + Math.floor(explored / CELLS_A_COIN) };
}
