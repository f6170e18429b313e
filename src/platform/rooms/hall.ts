// The one Colyseus room. It has no seats of its own: its keeper checks each guest over HTTP and hands out tickets.

import { type Client, ClientState, CloseCode, matchMaker, Room } from '@colyseus/core';
import * as say from '../../messages/compiled/codes/rooms.ts';
import type { Coded } from '../../messages/format.ts';
import { attempt } from '../attempt.ts';
import { refusalBody } from '../http/middleware.ts';
import { LIMITS } from '../limits.ts';
import type { ScreenedSocket } from './screened-socket.ts';
import { CHANNEL, FINAL_CLOSE, REASON_CHANNEL } from './wire.ts';

export interface Connection extends Pick<ScreenedSocket, 'probe' | 'unansweredMs'> {
  send(message: unknown): void;
  /** With a reason the guest stays away, and without one it comes back by itself. No `depart` follows. */
  close(reason?: Coded | string, code?: number): void;
}

export interface Guest {
  /** Returns whether it was understood. One who is not is hung up on. */
  hear(message: unknown): boolean;
  /** After anything at all has come from the guest, if only the answer to a ping. */
  alive?(): void;
  depart(isForGood: boolean): void;
}

export interface HallKeeper<Ticket> {
  arrive(ticket: Ticket, connection: Connection): Guest | undefined;
  fail(error: unknown): void;
  /** The server is stopping. Unless this closes the hall with a reason, its guests will try to come back. */
  stop?(): void;
}

/** How Colyseus lists it. Quick match finds only one that `isOffered`. */
interface Listing {
  readonly code?: string;
  readonly isOffered?: boolean;
}

export const UNLISTED = 'hall';
const SERVICE_RESTART = 1012;

/** Tells the guest its reason as a code, and returns what to close its socket with. */
function partWith(
  client: Client,
  reason?: Coded | string,
  code: number = FINAL_CLOSE.closed,
): [number, string?] {
  if (!reason) return [SERVICE_RESTART];
  const body = refusalBody(reason);
  if (body.code) client.send(REASON_CHANNEL, body);
  return [code, body.refusal];
}

const jsonOf = (bytes: Buffer): unknown => attempt(() => JSON.parse(bytes.toString()));

export class Hall<Ticket> extends Room {
  override autoDispose = false;
  /** Colyseus ticks every room, even with no state to patch, and 60 times a second if told not to. */
  override patchRate = 3_600_000;
  override seatReservationTimeout = LIMITS.arrivalMs / 1000;
  keeper: HallKeeper<Ticket> | undefined;

  override onCreate({ code, isOffered }: Listing): void {
    if (code) this.roomId = code;
    void this.setPrivate(!isOffered);
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Buffer) => {
      const guest: Guest | undefined = client.userData;
      if (guest && !guest.hear(jsonOf(bytes)))
        client.leave(...partWith(client, say.malformed, FINAL_CLOSE.misbehaved));
    });
  }

  /** Where the ticket's holder is to open a socket, from the arcade's address. */
  async admit(ticket: Ticket): Promise<string> {
    const [processId, roomId, name] = [matchMaker.processId, this.roomId, this.roomName];
    const { sessionId } = await matchMaker.reserveSeatFor(
      { processId, roomId, name, clients: 0, maxClients: 0 },
      { ticket },
    );
    return `${processId}/${roomId}?sessionId=${sessionId}`;
  }

  override onJoin(client: Client, { ticket }: { ticket: Ticket }): void {
    const socket = client.ref as unknown as ScreenedSocket;
    socket.on('alive', () => {
      try {
        (client.userData as Guest | undefined)?.alive?.();
      } catch (error) {
        this.onUncaughtException(error);
      }
    });
    client.userData = this.keeper?.arrive(ticket, {
      probe: () => socket.probe(),
      unansweredMs: () => socket.unansweredMs(),
      send: (message) => client.send(CHANNEL, message),
      close(reason, code) {
        client.userData = undefined;
        client.leave(...partWith(client, reason, code));
      },
    });
    // Until a client confirms, Colyseus queues its messages without limit.
    setTimeout(() => client.state === ClientState.JOINING && client.leave(), LIMITS.arrivalMs).unref();
  }

  override onLeave(client: Client, code?: number): void {
    (client.userData as Guest | undefined)?.depart(code === CloseCode.CONSENTED);
  }

  override onBeforeShutdown(): void {
    this.keeper?.stop?.();
    void this.close();
  }

  override onUncaughtException(error: unknown): void {
    this.keeper?.fail(error);
  }

  /** Emptied first, or Colyseus would keep the room until its last reservation lapsed. */
  async close(reason?: Coded | string, code?: number): Promise<void> {
    for (const client of [...this.clients]) {
      client.userData = undefined;
      this.kickClient(client.sessionId, ...partWith(client, reason, code));
    }
    await this.disconnect(SERVICE_RESTART);
  }
}

/** `type` is one that the server has defined: a game's name, or `UNLISTED`. */
export async function openHall<Ticket>(
  keeper?: HallKeeper<Ticket>,
  type = UNLISTED,
  listing: Listing = {},
): Promise<Hall<Ticket>> {
  const { roomId } = await matchMaker.createRoom(type, listing);
  return Object.assign(matchMaker.getLocalRoomById(roomId) as Hall<Ticket>, { keeper });
}
