// The client's side of asking for a seat, in Node or a browser.
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { LIMITS } from '../limits.ts';
import { SEAT_GRANT, SEAT_REFUSAL, type SeatGrant, type SeatRequest, seatPath } from './wire.ts';

/** Asking again later may work. */
export class PassingRefusal extends Refusal {}

/** The arcade's address, from whatever a player typed or pasted: a bare host, or a whole link. */
export function arcadeAddress(typed: string): URL {
  const text = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  try {
    const { protocol, origin, pathname } = new URL(text);
    if (/^https?:$/.test(protocol)) return new URL(origin + pathname.replace(/(\/index\.html|\/)?$/, '/'));
  } catch {
    // Refused below.
  }
  throw new Refusal(
    `"${printable(typed).slice(0, 80)}" is not the address of an arcade, such as http://127.0.0.1:4280/.`,
  );
}

export async function requestSeat(arcade: URL, game: string, request: SeatRequest): Promise<SeatGrant> {
  const unreachable = new PassingRefusal(`Cannot reach a server at ${arcade}.`);
  const response = await fetch(new URL(seatPath(game), arcade), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(LIMITS.arrivalMs),
  }).catch(() => Promise.reject(unreachable));
  const body: unknown = await response.json().catch(() => undefined);
  const granted = SEAT_GRANT.safeParse(body);
  if (granted.success) return granted.data;
  const refused = SEAT_REFUSAL.safeParse(body);
  if (refused.success) {
    throw new (response.status === 429 || response.status >= 500 ? PassingRefusal : Refusal)(
      printable(refused.data.refusal),
    );
  }
  // A proxy's word that the server behind it is down.
  if (response.status >= 502) throw unreachable;
  throw new PassingRefusal(`There is no Gauntlet game server at ${arcade}.`);
}
