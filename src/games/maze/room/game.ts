// The table, in a room on the server.

import * as say from '../../../messages/compiled/codes/rooms.ts';
import type { GameInRoom, RoomGame, Seats } from '../../../platform/rooms/game.ts';
import { GAME_ID, SPRINT_ID } from '../rules/identity.ts';
import { ABSENCE_MS, SPRINT, type Variant } from '../rules/locked.ts';
import { SEATS, type Seat } from '../rules/maze.ts';
import { type ClientMessage, parseClientMessage } from '../rules/protocol.ts';
import type { MatchRecord } from '../rules/record.ts';
import {
  act,
  type Intent,
  isClosed,
  type Mail,
  newTable,
  type Table,
  tableWakeTime,
  wake,
} from '../rules/table.ts';

export interface MazeSetup {
  readonly nextSeed: Table['nextSeed'];
  readonly variant?: Variant;
  readonly onRecord: (record: MatchRecord) => void;
}

/** How long a room stays open with no match going on. */
const IDLE_MINUTES = 15;

const NEVER = Number.POSITIVE_INFINITY;

export const mazeGame = (setup: MazeSetup): RoomGame<ClientMessage> => ({
  name: setup.variant === SPRINT ? SPRINT_ID : GAME_ID,
  seats: SEATS.length,
  parseIntent: parseClientMessage,
  open: (seats, now) => openTable(seats, setup, now),
});

function openTable(
  seats: Seats,
  { nextSeed, variant, onRecord }: MazeSetup,
  openedAt: number,
): GameInRoom<ClientMessage> {
  const table = newTable(seats.code, nextSeed, variant);
  let recorded: MatchRecord | null = null;
  let idleSince = openedAt;
  let lastDeparture = openedAt;
  /** The seats that were away when the match was decided, and have yet to come back for the result. */
  let untold = new Set<number>();

  const isBusy = () => Boolean(table.match) && !table.record;

  function closingTime(): number {
    if (isBusy()) return NEVER;
    const idleEnd = idleSince + IDLE_MINUTES * 60_000;
    // An empty lobby waits on: a phone drops its connection while its owner sends the link.
    const isDeserted = table.record && table.occupants.every((occupant) => occupant?.presence !== 'here');
    return isDeserted && untold.size === 0 ? Math.min(idleEnd, lastDeparture + ABSENCE_MS) : idleEnd;
  }

  function deliver(mail: Mail, now: number): void {
    for (const seat of SEATS) for (const message of mail[seat]) seats.send(seat, message);
    if (table.record && table.record !== recorded) {
      recorded = table.record;
      idleSince = now;
      untold = new Set(SEATS.filter((seat) => table.occupants[seat]?.presence === 'away'));
      onRecord(recorded);
    }
    if (isClosed(table)) seats.close(say.everyoneLeft);
    else if (now >= closingTime()) seats.close(say.idle({ minutes: IDLE_MINUTES }));
  }

  const play = (seat: number, intent: Intent, now: number) =>
    deliver(act(table, seat as Seat, intent, now), now);

  return {
    arrive(seat, name, now) {
      untold.delete(seat);
      play(seat, table.occupants[seat] ? ['return'] : ['sit', name], now);
    },
    depart(seat, isForGood, now) {
      lastDeparture = now;
      play(seat, isForGood ? ['leave'] : ['drop'], now);
    },
    hear: play,
    isBusy,
    dueAt: () => tableWakeTime(table) ?? closingTime(),
    wake: (now) => deliver(wake(table, now), now),
  };
}
