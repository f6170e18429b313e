// One connection to a seat, in Node or a browser.
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { PassingRefusal } from '../http/client.ts';
import { LIMITS } from '../limits.ts';
import { CHANNEL, FAREWELL, ROOM_GONE, type SeatGrant } from './wire.ts';

export interface SeatSocket {
  send(intent: unknown): void;
  leave(): void;
}

export interface SocketEvents {
  onMessage(message: unknown): void;
  /** With the server's sentence if the end is final, and without one if the connection was lost. */
  onEnd(farewell: string | undefined): void;
}

const FINAL_CODES: readonly unknown[] = Object.values(FAREWELL);

const farewellOf = (code?: number, reason?: string): string | undefined =>
  FINAL_CODES.includes(code) ? printable(reason || ROOM_GONE) : undefined;

const cannotOpen = (arcade: URL): string =>
  `The server at ${arcade} answers, but a WebSocket to it cannot be opened.`;

const encoder = new TextEncoder();

/** Resolves on the server's first message, which is then delivered like any other. */
export async function openSocket(
  arcade: URL,
  grant: Pick<SeatGrant, 'code' | 'socket'>,
  events: SocketEvents,
): Promise<SeatSocket> {
  const { CloseCode, Room } = await import('@colyseus/sdk');
  const room = new Room(grant.code);
  room.connect(new URL(grant.socket, arcade).href.replace(/^http/, 'ws'), {});
  return new Promise((resolve, reject) => {
    let phase: 'opening' | 'open' | 'over' = 'opening';
    let silentBeats = 0;
    // Beats are counted, not timed, so that a hidden tab's slow timers do not look like a dead line.
    const heart = setInterval(() => {
      if (++silentBeats > LIMITS.missedPings) room.connection.close(CloseCode.MAY_TRY_RECONNECT);
      else if (phase === 'open' && silentBeats > 1) room.ping(() => (silentBeats = 0));
    }, LIMITS.pingMs);
    const finish = () => {
      phase = 'over';
      clearInterval(heart);
    };
    const socket: SeatSocket = {
      send: (intent) => room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(intent))),
      leave() {
        finish();
        void room.leave();
        room.connection.close(CloseCode.CONSENTED);
      },
    };
    room.onMessage(CHANNEL, (message) => {
      silentBeats = 0;
      if (phase === 'over') return;
      phase = 'open';
      resolve(socket);
      events.onMessage(message);
    });
    // In place of the SDK's handlers, which write to the console and reconnect in a way of their own.
    const onclose = ({ code, reason }: { code?: number; reason?: string }) => {
      const [was, farewell] = [phase, farewellOf(code, reason)];
      finish();
      if (was === 'open') events.onEnd(farewell);
      else reject(farewell ? new Refusal(farewell) : new PassingRefusal(cannotOpen(arcade)));
    };
    // Node 22 reports a failed opening as an error, with no close after it.
    const onerror = () => phase === 'opening' && onclose({});
    Object.assign(room.connection.events, { onclose, onerror });
  });
}
