// A guest's line to a hall, in Node or a browser. It never gives up: the server may be back in an hour.
import { Refusal } from '../../core/refusal.ts';
import { PassingRefusal } from '../http/client.ts';
import { openSocket, type SeatSocket } from './seat-socket.ts';

export interface HallEvents {
  onMessage(message: unknown): void;
  /** The next message means that the line is back. */
  onLost(cause?: Refusal): void;
  onClosed(reason: string): void;
}

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 2000;

/** `askIn` gets the way to a socket. A Refusal from it is final, unless it is a passing one. */
export function visitHall(arcade: URL, askIn: () => Promise<string>, events: HallEvents): SeatSocket {
  let socket: SeatSocket | undefined;
  let hasLeft = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function tryAgain(waitMs: number, cause?: Refusal): void {
    events.onLost(cause);
    // Spread out, so that a whole school does not knock in the same instant.
    retry = setTimeout(connect, waitMs * (0.5 + Math.random()), Math.min(2 * waitMs, LONGEST_WAIT_MS));
  }

  function onEnd(farewell: string | undefined): void {
    socket = undefined;
    if (hasLeft) return;
    if (farewell) events.onClosed(farewell);
    else tryAgain(FIRST_WAIT_MS);
  }

  async function connect(nextWaitMs: number): Promise<void> {
    // The first message comes before the socket does, and its listener may want to answer it.
    const early: unknown[] = [];
    const onMessage = (message: unknown) => (socket ? events.onMessage(message) : early.push(message));
    try {
      socket = await openSocket(arcade, { code: '', socket: await askIn() }, { onMessage, onEnd });
    } catch (error) {
      if (hasLeft) return;
      if (error instanceof Refusal && !(error instanceof PassingRefusal)) events.onClosed(error.message);
      else tryAgain(nextWaitMs, error instanceof Refusal ? error : undefined);
      return;
    }
    if (hasLeft) socket.leave();
    else early.forEach(events.onMessage);
  }

  void connect(FIRST_WAIT_MS);
  return {
    send: (message) => socket?.send(message),
    leave() {
      hasLeft = true;
      clearTimeout(retry);
      socket?.leave();
    },
  };
}
