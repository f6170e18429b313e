// Keeps a hall for a game whose seats go with its room. It checks what is said, and wakes the game on time.
import * as say from '../../messages/compiled/codes/rooms.ts';
import type { Coded } from '../../messages/format.ts';
import { ownId } from '../cluster/peers.ts';
import { HttpRefusal } from '../http/middleware.ts';
import { LIMITS } from '../limits.ts';
import { newSecret } from '../storage/database.ts';
import type { Clock } from './clock.ts';
import type { GameInRoom, RoomGame } from './game.ts';
import type { Connection, Guest, Hall, HallKeeper } from './hall.ts';
import { FINAL_CLOSE, type SeatGrant } from './wire.ts';

interface RoomSetup {
  readonly game: RoomGame;
  readonly isQuick: boolean;
  readonly clock: Clock;
  onFault(what: string, error: unknown): void;
  onClosed(): void;
}

/** The right to connect to a seat, until a later visit supersedes it. */
export type Ticket = Pick<SeatGrant, 'token' | 'visit'>;

interface Seat {
  readonly token: string;
  readonly name: string;
  visit: number;
  phase: 'reserved' | 'taken' | 'left';
  connection?: Connection | undefined;
}

const NEVER = Number.POSITIVE_INFINITY;

export class SeatedRoom implements HallKeeper<Ticket> {
  readonly #hall: Hall<Ticket>;
  readonly #setup: RoomSetup;
  readonly #game: GameInRoom<unknown>;
  readonly #seats: (Seat | undefined)[];
  #isClosed = false;
  #alarm = { time: NEVER, cancel() {} };

  constructor(hall: Hall<Ticket>, setup: RoomSetup) {
    this.#hall = Object.assign(hall, { keeper: this });
    this.#setup = setup;
    this.#seats = Array.from({ length: setup.game.seats });
    this.#game = setup.game.open(
      {
        code: hall.roomId,
        send: (index, message) => this.#seats[index]?.connection?.send(message),
        close: (reason) => this.#close(reason),
      },
      setup.clock.now(),
    );
  }

  get isBusy(): boolean {
    return this.#game.isBusy();
  }

  /** Holds a free seat for a newcomer, for as long as it takes to connect. */
  async claim(name: string): Promise<SeatGrant | 'full'> {
    const index = this.#seats.indexOf(undefined);
    if (index < 0) return 'full';
    // The token names its room and that room's process, so that it alone finds the seat.
    const seat: Seat = {
      token: `${this.#hall.roomId}.${ownId()}.${newSecret()}`,
      name,
      visit: 1,
      phase: 'reserved',
    };
    const { clock } = this.#setup;
    this.#seats[index] = seat;
    clock.at(clock.now() + LIMITS.arrivalMs, () => seat.phase === 'reserved' && this.#release(index));
    this.#advertise();
    return this.#grant(seat);
  }

  /** Gives a token its seat again: on a new visit, or on the one named if that is still the latest. */
  async reclaim(token: string, visit: number | null): Promise<SeatGrant | 'gone'> {
    const seat = this.#seatOf(token);
    if (!seat) return 'gone';
    if (visit === null) seat.visit++;
    else if (visit !== seat.visit) throw new HttpRefusal(409, say.replaced);
    return this.#grant(seat);
  }

  arrive({ token, visit }: Ticket, connection: Connection): Guest | undefined {
    const seat = this.#seatOf(token);
    if (!seat) return void connection.close(say.closed);
    if (visit !== seat.visit) return void connection.close(say.replaced, FINAL_CLOSE.replaced);
    const index = this.#seats.indexOf(seat);
    seat.connection?.close(say.replaced, FINAL_CLOSE.replaced);
    seat.connection = connection;
    seat.phase = 'taken';
    this.#advertise();
    this.#play((now) => this.#game.arrive(index, seat.name, now));
    return {
      hear: (message) => {
        const intent = this.#setup.game.parseIntent(message);
        if (intent !== undefined) this.#play((now) => this.#game.hear(index, intent, now));
        return intent !== undefined;
      },
      depart: (isForGood) => {
        seat.connection = undefined;
        if (isForGood) seat.phase = 'left';
        this.#advertise();
        this.#play((now) => this.#game.depart(index, isForGood, now));
      },
    };
  }

  stop(): void {
    this.#close(this.isBusy ? say.voided : say.stopped, FINAL_CLOSE.stopped);
  }

  fail(error: unknown): void {
    this.#setup.onFault(`Room ${this.#hall.roomId}`, error);
    this.#close(say.fault);
  }

  #seatOf(token: string): Seat | undefined {
    return this.#seats.find((seat) => seat?.token === token && seat.phase !== 'left' && !this.#isClosed);
  }

  async #grant({ token, visit }: Seat): Promise<SeatGrant> {
    return { token, visit, code: this.#hall.roomId, socket: await this.#hall.admit({ token, visit }) };
  }

  #play(turn: (now: number) => void): void {
    if (this.#isClosed) return;
    try {
      turn(this.#setup.clock.now());
      if (!this.#isClosed) this.#setAlarm(this.#game.dueAt());
    } catch (error) {
      this.fail(error);
    }
  }

  #setAlarm(time: number): void {
    if (time === this.#alarm.time) return;
    this.#alarm.cancel();
    const ring = () => {
      this.#alarm.time = NEVER;
      this.#play((now) => this.#game.wake(now));
    };
    this.#alarm = { time, cancel: time === NEVER ? () => {} : this.#setup.clock.at(time, ring) };
  }

  #release(index: number): void {
    this.#seats[index] = undefined;
    if (this.#seats.some(Boolean)) this.#advertise();
    else this.#close(say.closed);
  }

  /** Quick match offers a room only while it has a free seat and nobody in it is away. */
  #advertise(): void {
    const isAnyAway = this.#seats.some((seat) => seat && seat.phase !== 'reserved' && !seat.connection);
    const isOffered = this.#setup.isQuick && this.#seats.includes(undefined) && !isAnyAway;
    if (!this.#isClosed) void this.#hall.setPrivate(!isOffered);
  }

  #close(reason: Coded, code?: number): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#alarm.cancel();
    this.#setup.onClosed();
    void this.#hall.close(reason, code);
  }
}
