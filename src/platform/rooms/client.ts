// A seat on a server, held through lost connections. It runs in Node and in a browser.

import { PassingRefusal } from '../http/client.ts';
import { nameOrRefuse } from '../names/names.ts';
import { codeOrRefuse } from './codes.ts';
import { arcadeAddress, requestSeat } from './seat-request.ts';
import { openSocket, type SeatSocket, type SocketEvents } from './seat-socket.ts';
import type { Order } from './wire.ts';

export interface SeatOptions {
  /** The arcade's address, with its sub-path if it has one. */
  readonly server: string;
  readonly name: string;
  readonly order: Order;
  /** From an earlier `onSeat`. While its room is open it gets that seat, unless the order names another room. */
  readonly token?: string | undefined;
  onSeat(seat: { code: string; token: string }): void;
}

export interface SeatEvents {
  /** The first may come before `takeSeat` resolves. After `onLost`, one means that the seat is back. */
  onMessage(message: unknown): void;
  onLost(): void;
  onClosed(reason: string): void;
}

/** Quick at first, then patient, for over a minute in all. */
const RETRY_WAITS_MS = [0, 250, 500, 1000, ...Array<number>(40).fill(2000)];

export async function takeSeat(game: string, options: SeatOptions, events: SeatEvents): Promise<SeatSocket> {
  const arcade = arcadeAddress(options.server);
  const name = nameOrRefuse(options.name);
  const order =
    options.order.kind === 'join'
      ? { ...options.order, code: codeOrRefuse(options.order.code) }
      : options.order;
  const grant = await requestSeat(arcade, game, { name, order, token: options.token });
  const { code, token, visit } = grant;
  let socket: SeatSocket | undefined;
  let hasLeft = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const socketEvents: SocketEvents = {
    onMessage: (message) => hasLeft || events.onMessage(message),
    onEnd(farewell) {
      socket = undefined;
      if (hasLeft) return;
      if (farewell) return events.onClosed(farewell);
      events.onLost();
      if (!hasLeft) resumeAfter(RETRY_WAITS_MS);
    },
  };

  function resumeAfter([waitMs, ...laterWaits]: readonly number[]): void {
    retry = setTimeout(async () => {
      try {
        const again = await requestSeat(arcade, game, { name, token, order: { kind: 'resume', visit } });
        socket = await openSocket(arcade, again, socketEvents);
        if (hasLeft) socket.leave();
      } catch (error) {
        if (hasLeft) return;
        if (error instanceof PassingRefusal && laterWaits.length > 0) resumeAfter(laterWaits);
        else events.onClosed((error as Error).message);
      }
    }, waitMs);
  }

  options.onSeat({ code, token });
  socket = await openSocket(arcade, grant, socketEvents);
  return {
    send: (intent) => socket?.send(intent),
    leave() {
      hasLeft = true;
      clearTimeout(retry);
      socket?.leave();
      socket = undefined;
    },
  };
}
