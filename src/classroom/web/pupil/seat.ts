// What keeps a pupil's climber: the tab's history, which survives a reload even where storage is blocked,
// and storage, for a tab that was closed.
import { browserMemory } from '../../../platform/browser/tab-memory.ts';
import { isTokenRefused } from '../../links.ts';

export interface Seat {
  readonly code: string;
  readonly token: string;
  readonly name: string;
  /** It was taken with a pupil's own code, perhaps on a shared device, so only the tab keeps it. */
  readonly isPersonal: boolean;
}

const device = browserMemory('summit.seat');

const seatIn = (data: Partial<Seat> | null | undefined, code: string): Seat | undefined =>
  data?.code === code && typeof data.token === 'string'
    ? { code, token: data.token, name: String(data.name), isPersonal: data.isPersonal === true }
    : undefined;

export const seatOfTab = (code: string): Seat | undefined => seatIn(history.state, code);

const seatOfDevice = (code: string): Seat | undefined => seatIn(device.readJson(), code);

/** The device's seat, unless the teacher has since handed its climber to another device, or removed it. */
export async function seatToResume(arcade: URL, code: string): Promise<Seat | undefined> {
  const seat = seatOfDevice(code);
  return seat && !(await isTokenRefused(arcade, code, seat.token)) ? seat : undefined;
}

/** The name is empty until the first view comes. */
export function keepSeat({ code, token, name, isPersonal }: Seat): void {
  const known = [seatOfTab(code), seatOfDevice(code)].find((other) => other?.token === token);
  const seat = { code, token, name: name || (known?.name ?? ''), isPersonal };
  if (seatOfTab(code)?.token === token && known?.name === seat.name) return;
  history.replaceState(seat, '', `#${seat.code}`);
  if (!isPersonal) device.write(JSON.stringify(seat));
}
