// What a game gives a seated room, and what it gets. It sees seats and times, never sockets or timers.
import type { Coded } from '../../messages/format.ts';

export interface Seats {
  readonly code: string;
  /** Does nothing while the seat's player is away. */
  send(seat: number, message: unknown): void;
  /** Sends everyone off. */
  close(reason: Coded): void;
}

/** One room's game. If any of these throws, that room closes and no other. */
export interface GameInRoom<Intent> {
  /** A new connection holds the seat: the first, or one that follows or replaces another. */
  arrive(seat: number, name: string, now: number): void;
  /** A player who leaves for good cannot come back, and their seat is not given to another. */
  depart(seat: number, isForGood: boolean, now: number): void;
  hear(seat: number, intent: Intent, now: number): void;
  /** When `wake` is next wanted. It is asked after every other call. */
  dueAt(): number;
  wake(now: number): void;
  /** Whether a match is going on. A server that is draining waits for it. */
  isBusy(): boolean;
}

export interface RoomGame<Intent = unknown> {
  readonly name: string;
  readonly seats: number;
  /** Checks a client's JSON against a schema. Undefined has the client sent off. */
  parseIntent(data: unknown): Intent | undefined;
  open(seats: Seats, now: number): GameInRoom<Intent>;
}
