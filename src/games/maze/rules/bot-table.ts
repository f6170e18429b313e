// A table with a bot in one seat or both. A bot gets a player's messages and sends a player's moves.

import { type Tier, tierTitle } from '../../../core/tiers.ts';
import * as say from '../../../messages/compiled/maze.ts';
import { type Bot, newBot, think } from './bot.ts';
import { type Client, newClient, receive } from './client.ts';
import { CLASSIC } from './locked.ts';
import { SEATS, type Seat } from './maze.ts';
import type { ClientMessage, ServerMessage } from './protocol.ts';
import { act, type Intent, type Mail, newTable, type Table, tableWakeTime, wake } from './table.ts';

interface BotSeat {
  readonly tier: Tier;
  readonly seat: Seat;
  readonly client: Client;
  bot: Bot | null;
  next: { readonly time: number; readonly message: ClientMessage } | null;
}

export interface BotTable {
  readonly table: Table;
  readonly bots: BotSeat[];
  /** For the seat that is no bot's. Whoever reads it empties it. */
  readonly inbox: ServerMessage[];
}

export const newBotTable = (nextSeed: Table['nextSeed'], variant = CLASSIC): BotTable => ({
  table: newTable('', nextSeed, variant),
  bots: [],
  inbox: [],
});

function hear(occupant: BotSeat, message: ServerMessage, now: number): void {
  const { client } = occupant;
  receive(client, message, now);
  // Its whims come from the public hash, so that a seed plays out the same way every time.
  if (message[0] === 'start') occupant.bot = newBot(occupant.tier, `${client.hash} ${occupant.seat}`);
  if (message[0] === 'end') occupant.next = null;
  if (message[0] === 'rematch' && client.rematch.rival) occupant.next = { time: now, message: ['rematch'] };
  if (message[0] !== 'v' || !occupant.bot || !client.view || client.view.isOut) return;
  const { direction, afterMs } = think(occupant.bot, client.view, client.sprint?.middle);
  occupant.next = {
    time: Math.max(now, client.startsAt) + afterMs,
    message: ['m', ++client.sequence, direction],
  };
}

function deliver({ bots, inbox }: BotTable, mail: Mail, now: number): void {
  for (const seat of SEATS) {
    const occupant = bots.find((each) => each.seat === seat);
    if (occupant) for (const message of mail[seat]) hear(occupant, message, now);
    else inbox.push(...mail[seat]);
  }
}

export function seatBot(game: BotTable, seat: Seat, tier: Tier, now: number): void {
  game.bots.push({ tier, seat, client: newClient(), bot: null, next: null });
  play(game, seat, ['sit', say.botName({ tier: tierTitle(tier) })], now);
}

/** Infinity when only the player can change anything. */
export function nextTime({ table, bots }: BotTable): number {
  const times = [tableWakeTime(table), ...bots.map(({ next }) => next?.time)];
  return Math.min(...times.filter((time) => time !== undefined));
}

/** Plays everything that is due by `now`, each at its own time. */
export function runUntil(game: BotTable, now: number): void {
  for (let time = nextTime(game); time <= now; time = nextTime(game)) {
    const occupant = game.bots.find(({ next }) => next?.time === time);
    const message = occupant?.next?.message;
    if (occupant) occupant.next = null;
    deliver(
      game,
      occupant && message ? act(game.table, occupant.seat, message, time) : wake(game.table, time),
      time,
    );
  }
}

export function play(game: BotTable, seat: Seat, intent: Intent, clock: number): void {
  const now = Math.floor(clock);
  runUntil(game, now);
  deliver(game, act(game.table, seat, intent, now), now);
}
