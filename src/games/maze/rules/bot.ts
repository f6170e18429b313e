// A rival that knows only what its own views have shown it.

import { at } from '../../../core/lists.ts';
import { chance, nextFloat, pick, type Random, seededRandom } from '../../../core/random.ts';
import type { Tier } from '../../../core/tiers.ts';
import { CLASSIC, WIDE_SIGHT } from './locked.ts';
import { manhattan, type Point } from './maze.ts';
import { DIRECTIONS, type Direction, isOpen, neighbour } from './movement.ts';
import { discOf, NEEDLE_LENGTH, sightOf, type ThingKind, type View } from './view.ts';

interface Temper {
  /** Between moves along a corridor. */
  readonly stepMs: number;
  /** The mean pause at a fork. */
  readonly forkMs: number;
  /** For how many moves it remembers a cell that is out of sight. */
  readonly memory: number;
  /** How often it explores the second nearest opening, not the nearest. */
  readonly whim: number;
  /** How many moves it will go out of its way to end one cell nearer to what it seeks. */
  readonly pull: number;
}

const TEMPERS: Readonly<Record<Tier, Temper>> = {
  novice: { stepMs: 500, forkMs: 1400, memory: 400, whim: 0.1, pull: 0 },
  apprentice: { stepMs: 340, forkMs: 700, memory: 700, whim: 0.05, pull: 1 },
  journeyman: { stepMs: 230, forkMs: 300, memory: 1200, whim: 0, pull: 2 },
  master: { stepMs: 170, forkMs: 120, memory: Number.MAX_SAFE_INTEGER, whim: 0, pull: 2 },
};

/** The start could be anywhere, so the map reaches a whole maze and a view each way. */
const REACH = CLASSIC.size + WIDE_SIGHT;
const SPAN = 2 * REACH + 1;

const slotOf = ([x, y]: Point) => (y + REACH) * SPAN + x + REACH;

export interface Bot {
  readonly temper: Temper;
  readonly random: Random;
  moves: number;
  readonly cells: Map<number, { readonly sides: number; readonly seenAt: number }>;
  readonly places: Partial<Record<ThingKind, Point>>;
  /** The moves to `target`, last first. */
  plan: Direction[];
  target: Point | null;
}

export function newBot(tier: Tier, seed: string): Bot {
  const random = seededRandom('maze bot', seed);
  return { temper: TEMPERS[tier], random, moves: 0, cells: new Map(), places: {}, plan: [], target: null };
}

function recall({ cells, moves, temper }: Bot, point: Point): number | undefined {
  const cell = cells.get(slotOf(point));
  return cell && moves - cell.seenAt <= temper.memory ? cell.sides : undefined;
}

/** Returns whether it saw anything that it did not know. */
function look(bot: Bot, view: View): boolean {
  let hasLearnt = false;
  discOf(sightOf(view)).forEach(([x, y], index) => {
    const point: Point = [view.at[0] + x, view.at[1] + y];
    hasLearnt ||= recall(bot, point) === undefined;
    bot.cells.set(slotOf(point), { sides: at(view.cells, index), seenAt: bot.moves });
  });
  for (const thing of view.things) bot.places[thing.kind] = thing.at;
  return hasLearnt;
}

interface Way {
  readonly to: Point;
  readonly length: number;
  readonly last: { readonly from: Way; readonly direction: Direction } | null;
}

/** The way to `goal` over remembered cells, or else the ways to every opening into the unknown, nearest first. */
function waysFrom(bot: Bot, from: Point, goal: Point | undefined): Way[] {
  const queue: Way[] = [{ to: from, length: 0, last: null }];
  const reached = new Set([slotOf(from)]);
  const openings: Way[] = [];
  for (const way of queue) {
    if (goal && manhattan(way.to, goal) === 0) return [way];
    const sides = recall(bot, way.to);
    if (sides === undefined) openings.push(way);
    for (const direction of DIRECTIONS.filter((each) => isOpen(sides ?? 0, each))) {
      const to = neighbour(way.to, direction);
      if (reached.has(slotOf(to))) continue;
      reached.add(slotOf(to));
      queue.push({ to, length: way.length + 1, last: { from: way, direction } });
    }
  }
  return openings;
}

/** In a Sprint even the laziest bot follows the arrow to the middle, where the flame is and then its key. */
const LEAST_SPRINT_PULL = 1;

function makePlan(bot: Bot, view: View, middle: Point | undefined): void {
  const { whim } = bot.temper;
  const pull = Math.max(bot.temper.pull, middle ? LEAST_SPRINT_PULL : 0);
  const flame = middle && view.things.find(({ kind }) => kind === 'artifact')?.at;
  const goal = flame ?? (view.hasKey ? bot.places.exit : bot.places.key);
  const lure = goal ?? (view.hasKey ? undefined : middle);
  const needle = view.hasKey ? view.needle : null;
  const remoteness = ([x, y]: Point) => {
    if (lure) return manhattan([x, y], lure);
    return needle ? -(x * needle[0] + y * needle[1]) / NEEDLE_LENGTH : 0;
  };
  const cost = (way: Way) => way.length + pull * remoteness(way.to);
  const ways = waysFrom(bot, view.at, goal).sort((one, other) => cost(one) - cost(other));
  const chosen = chance(bot.random, whim) ? (ways[1] ?? ways[0]) : ways[0];
  bot.target = chosen?.to ?? null;
  bot.plan = [];
  for (let last = chosen?.last; last; last = last.from.last) bot.plan.push(last.direction);
}

/** Its next move from this view, and how long after its last one it makes it. */
export function think(bot: Bot, view: View, middle?: Point): { direction: Direction; afterMs: number } {
  const { stepMs, forkMs } = bot.temper;
  const hasLearnt = look(bot, view);
  if (bot.plan.length === 0 || (hasLearnt && bot.target && recall(bot, bot.target) !== undefined)) {
    makePlan(bot, view, middle);
  }
  const exits = DIRECTIONS.filter((direction) => isOpen(recall(bot, view.at) ?? 0, direction));
  const pause = exits.length > 2 ? 2 * forkMs * nextFloat(bot.random) : 0;
  bot.moves++;
  return { direction: bot.plan.pop() ?? pick(bot.random, exits), afterMs: Math.round(stepMs + pause) };
}
