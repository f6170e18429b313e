// Figures over many seeds: the mazes' ranges, and the bots' matches.
import type { Tier } from '../../../core/tiers.ts';
import { newBotTable, runUntil, seatBot } from './bot-table.ts';
import { generate } from './generator.ts';
import { COOLDOWN_MS } from './locked.ts';
import { MOST_LOGGED_MOVES } from './match.ts';
import { type Pair, SEATS } from './maze.ts';
import type { MatchRecord } from './record.ts';
import { type Measures, validate } from './validator.ts';

export type Metric = keyof Measures | 'attempts';

export interface Sweep {
  readonly seeds: number;
  readonly valid: number;
  readonly ranges: Partial<Record<Metric, { min: number; max: number }>>;
}

export function sweep(seeds: Iterable<string>): Sweep {
  const found = { seeds: 0, valid: 0, ranges: {} as Sweep['ranges'] };
  for (const seed of seeds) {
    const { maze, attempts } = generate(seed);
    const validation = validate(maze);
    found.seeds++;
    if (!validation.ok) continue;
    found.valid++;
    for (const [metric, value] of Object.entries({ ...validation.measures, attempts }) as [
      Metric,
      number,
    ][]) {
      const { min = value, max = value } = found.ranges[metric] ?? {};
      found.ranges[metric] = { min: Math.min(min, value), max: Math.max(max, value) };
    }
  }
  return found;
}

/** Null if neither bot is out after as long as a record can hold. */
export function botMatch(tiers: Pair<Tier>, seed: string): MatchRecord | null {
  const game = newBotTable(() => seed);
  for (const seat of SEATS) seatBot(game, seat, tiers[seat], 0);
  runUntil(game, MOST_LOGGED_MOVES * COOLDOWN_MS);
  return game.table.record;
}

export interface Simulation {
  readonly bots: Pair<Tier>;
  readonly matches: number;
  readonly wins: Pair<number>;
  readonly draws: number;
  readonly unfinished: number;
  readonly seconds: { readonly p10: number; readonly median: number; readonly p90: number };
}

export function simulate(bots: Pair<Tier>, seeds: Iterable<string>): Simulation {
  const results = Array.from(seeds, (seed) => botMatch(bots, seed)?.result);
  const times = results.flatMap((result) => result?.atMs ?? []).sort((one, other) => one - other);
  const secondsAt = (share: number) => Math.round((times[Math.ceil(times.length * share) - 1] ?? 0) / 1000);
  const wonBy = (winner: number | null) => results.filter((result) => result?.winner === winner).length;
  return {
    bots,
    matches: results.length,
    wins: [wonBy(0), wonBy(1)],
    draws: wonBy(null),
    unfinished: results.length - times.length,
    seconds: { p10: secondsAt(0.1), median: secondsAt(0.5), p90: secondsAt(0.9) },
  };
}
