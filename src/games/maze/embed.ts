// The maze, and a match against a bot, for someone else's game loop. It hides our state, so that we stay free to change it.
import { type Tier, tierNamed } from '../../core/tiers.ts';
import type { GameReport } from '../../progress/challenge.ts';
import { reportOf } from './report.ts';
import { type BotTable, newBotTable, play, runUntil, seatBot } from './rules/bot-table.ts';
import { type Client, newClient, phaseOf, receive } from './rules/client.ts';
import { dealMaze } from './rules/deal.ts';
import type * as mazes from './rules/maze.ts';
import type { Direction } from './rules/movement.ts';
import { formatMatch, parseMatch } from './rules/record-file.ts';
import { type Sight, sightNow } from './rules/sight.ts';
import { newSteering } from './rules/steering.ts';
import { findFault } from './rules/verify.ts';

export type Maze = mazes.Maze;

const HEADINGS = ['north', 'east', 'south', 'west'] as const;

export type Heading = (typeof HEADINGS)[number];

declare const opaque: unique symbol;

/** A match in progress. Its fields are no part of the interface: use `view`. */
export interface Game {
  readonly [opaque]: never;
}

/** What the player can see. Points count from their start. */
export interface View extends Pick<Sight, 'at' | 'cells' | 'things' | 'hasKey' | 'needle'> {
  readonly phase: 'countdown' | 'race' | 'result';
}

interface Inside {
  readonly tier: Tier;
  readonly table: BotTable;
  readonly client: Client;
  now: number;
}

const inside = (game: Game) => game as unknown as Inside;

/** Returns whether there were any messages. */
function hear({ table, client, now }: Inside): boolean {
  const messages = table.inbox.splice(0);
  for (const message of messages) receive(client, message, now);
  return messages.length > 0;
}

/** The validated maze that a seed deals. */
export const generateMaze = (seed: string): Maze => dealMaze(String(seed));

/** A match against a bot, at the start of its countdown. */
export function createGame(difficulty: Tier, seed: string): Game {
  const tier = tierNamed(difficulty);
  const game: Inside = { tier, table: newBotTable(() => String(seed)), client: newClient(), now: 0 };
  play(game.table, 0, ['sit', 'Player'], 0);
  seatBot(game.table, 1, tier, 0);
  hear(game);
  return game as unknown as Game;
}

/** Moves now, or when the cooldown ends. Only one early move is held. */
export function move(game: Game, heading: Heading): void {
  const { table, client, now } = inside(game);
  const direction = HEADINGS.indexOf(heading);
  if (direction < 0) throw new RangeError(`A move goes ${HEADINGS.join(', ')}, not "${heading}".`);
  play(table, 0, ['m', ++client.sequence, direction as Direction], now);
  hear(inside(game));
}

/** Lets time pass. Returns whether the game needs drawing again. */
export function tick(game: Game, elapsedMs: number): boolean {
  if (!(elapsedMs >= 0 && Number.isFinite(elapsedMs)))
    throw new RangeError('elapsedMs must be a number from 0 up.');
  const state = inside(game);
  const phase = phaseOf(state.client, state.now);
  state.now += elapsedMs;
  runUntil(state.table, state.now);
  return hear(state) || phase !== phaseOf(state.client, state.now);
}

export function view(game: Game): View {
  const { client, now } = inside(game);
  // Both seats are taken from the first, so there is no lobby and always a sight.
  const { at, cells, things, hasKey, needle } = sightNow(client, newSteering(), now) as Sight;
  return { phase: phaseOf(client, now) as View['phase'], at, cells, things, hasKey, needle };
}

/** What to hand to `settle`; undefined until the match is decided. */
export function report(game: Game): GameReport | undefined {
  const { client, tier } = inside(game);
  return client.record ? reportOf(client.record, client.seat, tier) : undefined;
}

/** The text of a match file; undefined until the match is decided. */
export function savedMatch(game: Game): string | undefined {
  const { record } = inside(game).client;
  return record ? formatMatch(record) : undefined;
}

/** Checks the text of a match file, as `gauntlet maze verify` does. */
export function verifyMatch(text: string): { valid: true } | { valid: false; reason: string } {
  const parsed = parseMatch(text);
  const reason = parsed.ok ? findFault(parsed.value)?.text : `it ${parsed.reason}`;
  return reason ? { valid: false, reason } : { valid: true };
}
