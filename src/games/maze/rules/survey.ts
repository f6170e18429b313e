// Figures over many seeds: the mazes' ranges, and the bots' matches.

import { sum } from '../../../core/numbers.ts';
import type { Tier } from '../../../core/tiers.ts';
import { newBotTable, runUntil, seatBot } from './bot-table.ts';
import { seedsAfter } from './deal.ts';
import { generate } from './generator.ts';
import { CLASSIC, COOLDOWN_MS, type Variant } from './locked.ts';
import { MOST_LOGGED_MOVES, type Result } from './match.ts';
import { type Pair, SEATS } from './maze.ts';
import type { MatchRecord } from './record.ts';
import { findsIn, haveMet, revealOf } from './reveal.ts';
import { winsIn } from './sprint.ts';
import type { Table } from './table.ts';
import { type Measures, validate } from './validator.ts';

export type Metric = keyof Measures | 'attempts';

export interface Sweep {
  readonly seeds: number;
  readonly valid: number;
  readonly ranges: Partial<Record<Metric, { min: number; max: number }>>;
}

export function sweep(seeds: Iterable<string>, variant = CLASSIC): Sweep {
  const found = { seeds: 0, valid: 0, ranges: {} as Sweep['ranges'] };
  for (const seed of seeds) {
    const { maze, attempts } = generate(seed, variant);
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

/** Its `record` is null if neither bot is out after as long as a record can hold. */
export function botTable(tiers: Pair<Tier>, seed: string, variant: Variant): Table {
  const game = newBotTable(seedsAfter(seed, variant), variant);
  for (const seat of SEATS) seatBot(game, seat, tiers[seat], 0);
  runUntil(game, MOST_LOGGED_MOVES * COOLDOWN_MS);
  return game.table;
}

type Spread = Readonly<Record<'p10' | 'median' | 'p90', number>>;

export interface Simulation {
  readonly bots: Pair<Tier>;
  readonly matches: number;
  readonly wins: Pair<number>;
  readonly draws: number;
  readonly unfinished: number;
  /** Of a round, which in a classic match is all of it. */
  readonly seconds: Spread;
  /** The rest is for Sprints. */
  readonly rounds?: number;
  readonly roundWins?: Pair<number>;
  /** The shares of rounds in which the rivals saw each other, and that were won by who took the flame. */
  readonly met?: number;
  readonly flameWins?: number;
}

function spreadOf(rounds: readonly { readonly result: Result }[]): Spread {
  const times = rounds.map(({ result }) => result.atMs).sort((one, other) => one - other);
  const secondsAt = (share: number) => Math.round((times[Math.ceil(times.length * share) - 1] ?? 0) / 1000);
  return { p10: secondsAt(0.1), median: secondsAt(0.5), p90: secondsAt(0.9) };
}

/** Only this much of a round is kept, so that memory stays small over many. */
function summaryOf(record: MatchRecord) {
  const { result } = record;
  const reveal = revealOf(record, result.winner ?? 0);
  return { result, hasMet: haveMet(reveal), isByFlame: result.winner !== null && findsIn(reveal).flame };
}

export function simulate(bots: Pair<Tier>, seeds: Iterable<string>, variant = CLASSIC): Simulation {
  const matches = Array.from(seeds, (seed) => {
    const { rounds, record } = botTable(bots, seed, variant);
    return record ? [...rounds, record].map(summaryOf) : [];
  });
  const rounds = matches.flat();
  const deciders = matches.flatMap((match) => match.slice(-1));
  const shareOf = (some: readonly unknown[]) => Math.round((1000 * some.length) / rounds.length) / 1000;
  return {
    bots,
    matches: matches.length,
    wins: winsIn(deciders),
    draws: deciders.length - sum(winsIn(deciders)),
    unfinished: matches.length - deciders.length,
    seconds: spreadOf(rounds),
    ...(variant.hall && {
      rounds: rounds.length,
      roundWins: winsIn(rounds),
      met: shareOf(rounds.filter(({ hasMet }) => hasMet)),
      flameWins: shareOf(rounds.filter(({ isByFlame }) => isByFlame)),
    }),
  };
}
