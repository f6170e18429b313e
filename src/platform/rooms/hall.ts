// A room whose seats outlive it. The game keeps them, checks each guest over HTTP, and hands out tickets.
import { type Client, ClientState, matchMaker, Room } from '@colyseus/core';
import { LIMITS } from '../limits.ts';
import { MALFORMED, type ScreenedSocket } from './screened-socket.ts';
import { IDLE_TICK_MS, jsonOf } from './seated-room.ts';
import { CHANNEL, FAREWELL } from './wire.ts';

export interface Line extends Pick<ScreenedSocket, 'probe' | 'unansweredMs'> {
  send(message: unknown): void;
  /** With a sentence the guest stays away, and without one it comes back by itself. */
  close(reason?: string): void;
}

export interface Guest {
  /** Returns whether it was understood. One who is not is hung up on. */
  hear(message: unknown): boolean;
  /** After anything at all has come from the guest, if only the answer to a ping. */
  alive?(): void;
  depart(): void;
}

export interface HallKeeper<Ticket> {
  arrive(ticket: Ticket, line: Line): Guest;
  fail(error: unknown): void;
}

export interface Hall<Ticket> {
  /** Where the ticket's holder is to open a socket, from the arcade's address. */
  admit(ticket: Ticket): Promise<string>;
  close(): Promise<void>;
}

const ROOM_TYPE = 'hall';
const SERVICE_RESTART = 1012;

class HallRoom extends Room {
  override autoDispose = false;
  override patchRate = IDLE_TICK_MS;
  override seatReservationTimeout = LIMITS.arrivalMs / 1000;
  keeper!: HallKeeper<unknown>;

  override onCreate(): void {
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Buffer) => {
      const guest: Guest | undefined = client.userData;
      if (guest && !guest.hear(jsonOf(bytes))) client.leave(FAREWELL.misbehaved, MALFORMED);
    });
  }

  override onJoin(client: Client, { ticket }: { ticket: unknown }): void {
    const socket = client.ref as unknown as ScreenedSocket;
    socket.on('alive', () => {
      try {
        (client.userData as Guest | undefined)?.alive?.();
      } catch (error) {
        this.keeper.fail(error);
      }
    });
    client.userData = this.keeper.arrive(ticket, {
      probe: () => socket.probe(),
      unansweredMs: () => socket.unansweredMs(),
      send: (message) => client.send(CHANNEL, message),
      close(reason) {
        client.userData = undefined;
        client.leave(reason ? FAREWELL.closed : SERVICE_RESTART, reason);
      },
    });
    // Until a client confirms, Colyseus queues its messages without limit.
    setTimeout(() => client.state === ClientState.JOINING && client.leave(), LIMITS.arrivalMs).unref();
  }

  override onLeave(client: Client): void {
    (client.userData as Guest | undefined)?.depart();
  }

  override onBeforeShutdown(): void {
    void this.empty();
  }

  override onUncaughtException(error: unknown): void {
    this.keeper.fail(error);
  }

  /** Emptied first, or Colyseus would keep the room until its last reservation lapsed. */
  async empty(): Promise<void> {
    for (const client of [...this.clients]) {
      client.userData = undefined;
      this.kickClient(client.sessionId, SERVICE_RESTART);
    }
    await this.disconnect(SERVICE_RESTART);
  }
}

export function allowHalls(): void {
  matchMaker.defineRoomType(ROOM_TYPE, HallRoom);
}

export async function openHall<Ticket>(keeper: HallKeeper<Ticket>): Promise<Hall<Ticket>> {
  const listing = await matchMaker.createRoom(ROOM_TYPE, {});
  const room = matchMaker.getLocalRoomById(listing.roomId) as HallRoom;
  room.keeper = keeper as HallKeeper<unknown>;
  return {
    async admit(ticket) {
      const { processId, roomId, sessionId } = await matchMaker.reserveSeatFor(listing, { ticket });
      return `${processId}/${roomId}?sessionId=${sessionId}`;
    },
    close: () => room.empty(),
  };
}
