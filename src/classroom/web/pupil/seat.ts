// What keeps a pupil's climber: the tab's history, which survives a reload even where storage is blocked,
// and storage, for a tab that was closed.
import { isTokenRefused } from '../../links.ts';

export interface Seat {
  readonly code: string;
  readonly token: string;
  readonly name: string;
}

const KEY = 'gauntlet.summit.seat';

const seatIn = (data: Partial<Seat> | null, code: string): Seat | undefined =>
  data?.code === code && typeof data.token === 'string'
    ? { code, token: data.token, name: String(data.name) }
    : undefined;

export const seatOfTab = (code: string): Seat | undefined => seatIn(history.state, code);

function seatOfDevice(code: string): Seat | undefined {
  try {
    return seatIn(JSON.parse(localStorage.getItem(KEY) ?? 'null'), code);
  } catch {
    return undefined;
  }
}

/** The device's seat, unless the teacher has since handed its climber to another device, or removed it. */
export async function seatToResume(arcade: URL, code: string): Promise<Seat | undefined> {
  const seat = seatOfDevice(code);
  return seat && !(await isTokenRefused(arcade, code, seat.token)) ? seat : undefined;
}

/** The name is empty until the first view comes. */
export function keepSeat({ code, token, name }: Seat): void {
  const known = [seatOfTab(code), seatOfDevice(code)].find((other) => other?.token === token);
  const seat = { code, token, name: name || (known?.name ?? '') };
  if (seatOfTab(code)?.token === token && known?.name === seat.name) return;
  history.replaceState(seat, '', `#${seat.code}`);
  try {
    localStorage.setItem(KEY, JSON.stringify(seat));
  } catch {
    // The tab still has it, and the teacher can hand the climber back.
  }
}
