// What client and server agree on. A seat is asked for over HTTP, then taken up over a Colyseus socket.
import * as z from 'zod/mini';
import { wholeIn } from '../../core/document.ts';

export const seatPath = (game: string): string => `rooms/${game}`;

export type RoomChoice = { kind: 'create' } | { kind: 'quick' } | { kind: 'join'; code: string };

export const SEAT_REQUEST = z.object({
  name: z.string(),
  order: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['create', 'quick']) }),
    z.object({ kind: z.literal('join'), code: z.string() }),
    // A client that lost its connection. It gets its seat only if nobody has opened the seat since.
    z.object({ kind: z.literal('resume'), visit: wholeIn(1) }),
  ]),
  token: z.optional(z.string()),
});

export type SeatRequest = z.infer<typeof SEAT_REQUEST>;

export const SEAT_GRANT = z.object({
  code: z.string(),
  token: z.string(),
  visit: z.number(),
  /** Where to open the socket, from the arcade's address. */
  socket: z.string().check(z.regex(/^[\w-]+\/\w+\?sessionId=[\w-]+$/)),
});

export type SeatGrant = z.infer<typeof SEAT_GRANT>;

/** The one Colyseus message type. Clients send JSON on it, which is safe to decode, and get MessagePack. */
export const CHANNEL = 0;

/** Carries a close's reason as a code, just before it. Colyseus's own client ignores such a type if it has no listener. */
export const REASON_CHANNEL = '__reason';

/** After these close codes a client must not come back by itself. Each comes with a sentence. */
export const FINAL_CLOSE = { stopped: 4001, misbehaved: 4002, replaced: 4100, closed: 4101 } as const;
