import { type Client, ClientState, CloseCode, Room } from '@colyseus/core';
import { ownId } from '../cluster/peers.ts';
import { LIMITS } from '../limits.ts';
import { newSecret } from '../storage/database.ts';
import type { Clock } from './clock.ts';
import type { RoomGame, Sitting } from './game.ts';
import { MALFORMED } from './screened-socket.ts';
import { CHANNEL, FAREWELL, REPLACED, ROOM_GONE, ROOM_VOID } from './wire.ts';

export interface RoomSetup {
  readonly game: RoomGame;
  readonly clock: Clock;
  readonly onFault: (what: string, error: unknown) => void;
}

/** The setup is the same for all of a game's rooms. The lobby adds the rest. */
interface RoomOptions {
  readonly setup: RoomSetup;
  readonly code?: string;
  readonly isQuick?: boolean;
}

/** The right to connect to a seat, until a later visit supersedes it. */
export interface Pass {
  readonly token: string;
  readonly visit: number;
}

interface Seat {
  readonly index: number;
  readonly name: string;
  visit: number;
  hasArrived: boolean;
  hasLeft: boolean;
  client: Client | undefined;
}

/** A token names its room and that room's process, so that it alone finds the seat. */
export function placeOfToken(token: string): { code: string; process: string } {
  const [code = '', process = ''] = token.split('.', 2);
  return { code, process };
}

const NEVER = Number.POSITIVE_INFINITY;

/** Colyseus ticks every room, even with no state to patch, and 60 times a second if told not to. */
export const IDLE_TICK_MS = 3_600_000;

/** Any game's room: it keeps the seats, checks what is said, and wakes the game on time. */
export class SeatedRoom extends Room {
  override autoDispose = false;
  override patchRate = IDLE_TICK_MS;
  override seatReservationTimeout = LIMITS.arrivalMs / 1000;

  readonly #seats = new Map<string, Seat>();
  readonly #byIndex: (Seat | undefined)[] = [];
  #setup!: RoomSetup;
  #sitting!: Sitting<unknown>;
  #isQuick = false;
  #isClosed = false;
  #alarm = { time: NEVER, cancel() {} };

  override onCreate({ setup, code = '', isQuick = false }: RoomOptions): void {
    this.roomId = code;
    this.#isQuick = isQuick;
    this.#setup = setup;
    this.#sitting = setup.game.open(
      {
        code,
        send: (index, message) => this.#byIndex[index]?.client?.send(CHANNEL, message),
        close: (reason) => this.#close(FAREWELL.closed, reason),
      },
      setup.clock.now(),
    );
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Buffer) => this.#hear(client, bytes));
    this.#advertise();
  }

  get isBusy(): boolean {
    return !this.#isClosed && this.#sitting.isBusy();
  }

  /** Holds a free seat for a newcomer, for as long as it takes to connect. */
  claim(name: string): Pass | 'full' | 'gone' {
    if (this.#isClosed) return 'gone';
    if (this.#seats.size >= this.#setup.game.seats) return 'full';
    const token = `${this.roomId}.${ownId()}.${newSecret()}`;
    let index = 0;
    while (this.#byIndex[index]) index++;
    const seat: Seat = { index, name, visit: 1, hasArrived: false, hasLeft: false, client: undefined };
    this.#seats.set(token, seat);
    this.#byIndex[index] = seat;
    this.#afterArrivalTime(() => seat.hasArrived || this.#release(token, seat));
    this.#advertise();
    return { token, visit: seat.visit };
  }

  /** Gives a token its seat again: on a new visit, or on the one named if that is still the latest. */
  reclaim(token: string, visit: number | null): Pass | 'replaced' | 'gone' {
    const seat = this.#seats.get(token);
    if (!seat || seat.hasLeft || this.#isClosed) return 'gone';
    if (visit !== null && visit !== seat.visit) return 'replaced';
    return { token, visit: visit ?? ++seat.visit };
  }

  override onJoin(client: Client, { token, visit }: Pass): void {
    const seat = this.#seats.get(token);
    if (!seat || seat.hasLeft || this.#isClosed) client.leave(FAREWELL.closed, ROOM_GONE);
    else if (visit !== seat.visit) client.leave(FAREWELL.replaced, REPLACED);
    else {
      seat.client?.leave(FAREWELL.replaced, REPLACED);
      seat.client = client;
      seat.hasArrived = true;
      client.userData = seat;
      // Until a client confirms, Colyseus queues its messages without limit.
      this.#afterArrivalTime(() => client.state === ClientState.JOINING && client.leave());
      this.#advertise();
      this.#play((now) => this.#sitting.arrive(seat.index, seat.name, now));
    }
  }

  override onLeave(client: Client, code?: number): void {
    const seat: Seat | undefined = client.userData;
    if (seat?.client !== client) return;
    seat.client = undefined;
    seat.hasLeft = code === CloseCode.CONSENTED;
    this.#advertise();
    this.#play((now) => this.#sitting.depart(seat.index, seat.hasLeft, now));
  }

  override onBeforeShutdown(): void {
    this.#close(FAREWELL.stopped, this.isBusy ? ROOM_VOID : 'The server has stopped.');
  }

  override onUncaughtException(error: unknown): void {
    this.#setup.onFault(`Room ${this.roomId}`, error);
    this.#close(FAREWELL.closed, 'The room closed because of a fault in the server.');
  }

  #hear(client: Client, bytes: Buffer): void {
    const seat: Seat | undefined = client.userData;
    if (seat?.client !== client) return;
    const intent = this.#setup.game.parseIntent(jsonOf(bytes));
    if (intent === undefined) client.leave(FAREWELL.misbehaved, MALFORMED);
    else this.#play((now) => this.#sitting.hear(seat.index, intent, now));
  }

  #play(turn: (now: number) => void): void {
    if (this.#isClosed) return;
    try {
      turn(this.#setup.clock.now());
      if (!this.#isClosed) this.#setAlarm(this.#sitting.dueAt());
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  #setAlarm(time: number): void {
    if (time === this.#alarm.time) return;
    this.#alarm.cancel();
    const ring = () => {
      this.#alarm.time = NEVER;
      this.#play((now) => this.#sitting.wake(now));
    };
    this.#alarm = { time, cancel: time === NEVER ? () => {} : this.#setup.clock.at(time, ring) };
  }

  #afterArrivalTime(work: () => void): void {
    const { clock } = this.#setup;
    clock.at(clock.now() + LIMITS.arrivalMs, () => this.#isClosed || work());
  }

  #release(token: string, seat: Seat): void {
    this.#seats.delete(token);
    this.#byIndex[seat.index] = undefined;
    if (this.#seats.size === 0) this.#close(FAREWELL.closed, ROOM_GONE);
    else this.#advertise();
  }

  /** Quick match offers a room only while it has a free seat and nobody in it is away. */
  #advertise(): void {
    const isOffered =
      this.#isQuick &&
      this.#seats.size < this.#setup.game.seats &&
      this.#byIndex.every((seat) => !seat?.hasArrived || seat.client);
    if (!this.#isClosed) void this.setPrivate(!isOffered);
  }

  #close(code: number, reason: string): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#alarm.cancel();
    // Emptied first, or Colyseus would keep the room until its last reservation lapsed.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, code, reason);
    void this.disconnect(code);
  }
}

export function jsonOf(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
