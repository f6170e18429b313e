// The client's side of asking for a seat, in Node or a browser.

import * as z from 'zod/mini';
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import * as say from '../../messages/compiled/codes/rooms.ts';
import { expectCodes } from '../../messages/format.ts';
import { type Api, posting, requestJson } from '../http/client.ts';
import { LIMITS } from '../limits.ts';
import { SEAT_GRANT, type SeatGrant, type SeatRequest, seatPath } from './wire.ts';

expectCodes(say.TABLE);

/** The arcade's address, from whatever a player typed or pasted: a bare host, or a whole link. */
export function arcadeAddress(typed: string): URL {
  const text = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  try {
    const { protocol, origin, pathname } = new URL(text);
    if (/^https?:$/.test(protocol)) return new URL(origin + pathname.replace(/(\/index\.html|\/)?$/, '/'));
  } catch {
    // Refused below.
  }
  throw new Refusal(say.badAddress({ typed: printable(typed).slice(0, 80) }));
}

const lobbyAt = (url: URL): Api => ({
  url,
  timeoutMs: LIMITS.arrivalMs,
  maxBytes: LIMITS.seatAnswerBytes,
  explain: (failure) => (failure === 'foreign' ? say.noServer : say.unreachable)({ url: url.href }),
});

export const requestSeat = (arcade: URL, game: string, request: SeatRequest): Promise<SeatGrant> =>
  requestJson(lobbyAt(arcade), seatPath(game), SEAT_GRANT, posting(request));

/** False for a static host, and for a server that is down. */
export const hasServer = (address: string): Promise<boolean> =>
  requestJson(lobbyAt(arcadeAddress(address)), 'healthz', z.object({ status: z.literal('ok') })).then(
    () => true,
    () => false,
  );
