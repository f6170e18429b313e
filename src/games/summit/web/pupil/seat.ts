// What keeps a pupil's climber: the tab's history, which survives a reload even where storage is blocked,
// and storage, for a tab that was closed.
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

export function seatOfDevice(code: string): Seat | undefined {
  try {
    return seatIn(JSON.parse(localStorage.getItem(KEY) ?? 'null'), code);
  } catch {
    return undefined;
  }
}

export function keepSeat(seat: Seat): void {
  if (seatOfTab(seat.code)?.name === seat.name) return;
  history.replaceState(seat, '', `#${seat.code}`);
  try {
    localStorage.setItem(KEY, JSON.stringify(seat));
  } catch {
    // The tab still has it, and the teacher can hand the climber back.
  }
}
