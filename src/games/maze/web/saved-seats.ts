// The online seats that this browser holds, so that a link leads back to its seat from any tab.
import * as z from 'zod/mini';
import { type DocumentKind, documentHeader, parseDocument } from '../../../core/document.ts';
import { browserMemory, tabMemory } from '../../../platform/browser/tab-memory.ts';
import { newToken } from '../../../platform/token.ts';

const SEATS_FILE: DocumentKind = { noun: 'seats', version: 1, maxBytes: 100_000 };

/** Rooms close within minutes of being left, so only the latest seats can still be good. */
const MOST_SEATS = 8;
const RECENT_MS = 15 * 60_000;

const SEAT = z.object({
  code: z.string(),
  token: z.string(),
  name: z.string(),
  /** The page that took the seat last. No other may change or forget it. */
  holder: z.string(),
  /** Stays true if that page crashed, so it is a reason to ask and never to refuse. */
  isOpen: z.boolean(),
  /** The room's other seat is free. */
  isAlone: z.boolean(),
  savedAt: z.number(),
});

export type SavedSeat = z.infer<typeof SEAT>;

const THIS_PAGE = newToken(8);
const memory = browserMemory('maze.seats');
const tokenInTab = (code: string) => tabMemory(`maze.seat.${code}`);

function savedSeats(): SavedSeat[] {
  const parsed = parseDocument(memory.read() ?? '', SEATS_FILE, z.object({ seats: z.array(SEAT) }));
  return parsed.ok ? parsed.value.seats : [];
}

const save = (seats: SavedSeat[]) =>
  memory.write(JSON.stringify({ ...documentHeader(SEATS_FILE), seats: seats.slice(0, MOST_SEATS) }));

const isHeldHere = (seat: SavedSeat) => seat.holder === THIS_PAGE;

export function updateSeat(code: string, change: Partial<Pick<SavedSeat, 'isOpen' | 'isAlone'>>): void {
  const updated = (seat: SavedSeat) => ({ ...seat, ...change, savedAt: Date.now() });
  save(savedSeats().map((seat) => (isHeldHere(seat) && seat.code === code ? updated(seat) : seat)));
}

/** Keeps the seat through a reload or a closed tab. It is forgotten when `signal` says that it was given up. */
export function keepSeat(taken: Pick<SavedSeat, 'code' | 'token' | 'name'>, signal: AbortSignal): void {
  const { code, token } = taken;
  const others = savedSeats().filter((seat) => seat.token !== token);
  const name = savedSeats().find((seat) => seat.token === token)?.name ?? taken.name;
  save([
    { code, token, name, holder: THIS_PAGE, isOpen: true, isAlone: false, savedAt: Date.now() },
    ...others,
  ]);
  tokenInTab(code).write(token);
  addEventListener('pagehide', () => updateSeat(code, { isOpen: false }), { signal });
  addEventListener('pageshow', () => updateSeat(code, { isOpen: true }), { signal });
  signal.addEventListener('abort', () => {
    save(savedSeats().filter((seat) => seat.token !== token || !isHeldHere(seat)));
    tokenInTab(code).forget();
  });
}

export function forgetRoom(code: string): void {
  save(savedSeats().filter((seat) => seat.code !== code));
  tokenInTab(code).forget();
}

/**
 * What opening a room means here: going back to the seat with this `token`, or joining if there is none.
 * If other tabs have `openSeats`, it may mean either, or either of two seats, and the player must say.
 */
export function wayInto(code: string): { token: string | undefined } | { openSeats: SavedSeat[] } {
  const own = tokenInTab(code).read();
  const seats = savedSeats().filter((seat) => seat.code === code);
  // A duplicated tab has a copy of the first one's token, so its own seat may be open elsewhere too.
  const seat = seats.find(({ token }) => token === own) ?? seats.find(({ isOpen }) => !isOpen) ?? seats[0];
  if (!seat) return { token: own };
  const isUnclear = seat.isOpen && !isHeldHere(seat) && (seat.isAlone || seats.length > 1);
  return isUnclear ? { openSeats: seats } : { token: seat.token };
}

/** The room of a tab that was closed a moment ago. A quick match has no link to come back by. */
export const roomLeftBehind = (): string | undefined =>
  savedSeats().find(({ isOpen, savedAt }) => !isOpen && Date.now() - savedAt < RECENT_MS)?.code;
