// The client's side of a seated room, in Node or a browser.

import * as z from 'zod/mini';
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import * as say from '../../messages/compiled/codes/rooms.ts';
import { attempt } from '../attempt.ts';
import { type Api, posting, requestJson } from '../http/client.ts';
import { LIMITS } from '../limits.ts';
import { nameOrRefuse } from '../names/names.ts';
import { codeOrRefuse } from './codes.ts';
import { openSocket, type RoomSocket, type SocketEvents } from './socket.ts';
import { type RoomChoice, SEAT_GRANT, type SeatRequest, seatPath } from './wire.ts';

export interface SeatOptions {
  /** The arcade's address, with its sub-path if it has one. */
  readonly server: string;
  readonly name: string;
  readonly order: RoomChoice;
  /** From an earlier `onSeat`. While its room is open it gets that seat, unless the order names another room. */
  readonly token?: string | undefined;
  onSeat(seat: { code: string; token: string }): void;
}

/** The arcade's address, from whatever a player typed or pasted: a bare host, or a whole link. */
export function arcadeAddress(typed: string): URL {
  const text = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  const url = attempt(() => new URL(text));
  if (url && /^https?:$/.test(url.protocol))
    return new URL(url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, '/'));
  throw new Refusal(say.badAddress({ typed: printable(typed).slice(0, 80) }));
}

const lobbyAt = (url: URL): Api => ({
  url,
  timeoutMs: LIMITS.arrivalMs,
  maxBytes: LIMITS.seatAnswerBytes,
  explain: (failure) => (failure === 'foreign' ? say.noServer : say.unreachable)({ url: url.href }),
});

/** False for a static host, and for a server that is down. */
export const hasServer = (address: string): Promise<boolean> =>
  requestJson(lobbyAt(arcadeAddress(address)), 'healthz', z.object({ status: z.literal('ok') })).then(
    () => true,
    () => false,
  );

/** Quick at first, then patient, for over a minute in all. */
const RETRY_WAITS_MS = [0, 250, 500, 1000, ...Array<number>(40).fill(2000)];

/** Resolves with the first message, which `events` hears too. Until then, any failure rejects. */
export async function takeSeat(
  game: string,
  options: SeatOptions,
  events: SocketEvents,
): Promise<RoomSocket> {
  const arcade = arcadeAddress(options.server);
  const { order, token } = options;
  let request: SeatRequest = {
    name: nameOrRefuse(options.name),
    order: order.kind === 'join' ? { ...order, code: codeOrRefuse(order.code) } : order,
    token,
  };
  let isSeated = false;

  async function askForSeat(): Promise<string> {
    const { code, token, visit, socket } = await requestJson(
      lobbyAt(arcade),
      seatPath(game),
      SEAT_GRANT,
      posting(request),
    );
    if (!isSeated) options.onSeat({ code, token });
    request = { ...request, token, order: { kind: 'resume', visit } };
    return socket;
  }

  return new Promise((resolve, reject) => {
    const seatEvents: SocketEvents = {
      onMessage(message, isFirst) {
        isSeated = true;
        resolve(socket);
        events.onMessage(message, isFirst);
      },
      onLost: (cause) => cause ?? events.onLost(),
      onClosed: (cause) => (isSeated ? events.onClosed(cause) : reject(cause)),
    };
    const socket = openSocket(arcade, askForSeat, seatEvents, (failures) =>
      isSeated ? RETRY_WAITS_MS[failures] : undefined,
    );
  });
}
