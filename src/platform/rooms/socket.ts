// A client's socket to a room, kept open through lost connections. It runs in Node and in a browser.

import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import * as say from '../../messages/compiled/codes/rooms.ts';
import { expectCodes } from '../../messages/format.ts';
import { PassingRefusal, readReason } from '../http/client.ts';
import { LIMITS } from '../limits.ts';
import type { Frames } from './frames.ts';
import { CHANNEL, FINAL_CLOSE, REASON_CHANNEL } from './wire.ts';

expectCodes(say.TABLE);

export interface RoomSocket {
  /** Does nothing while the connection is lost. */
  send(message: unknown): void;
  leave(): void;
}

export interface SocketEvents {
  /** `isFirst` since the connection was made, or made again. */
  onMessage(message: unknown, isFirst: boolean): void;
  /** Called again, with a cause, after each attempt that fails. */
  onLost(cause?: Error): void;
  onClosed(cause: Error): void;
}

/** Spread out, so that a whole school does not come back in the same instant. */
const waitForEver = (failures: number) => Math.min(250 * 2 ** failures, 2000) * (0.5 + Math.random());

/**
 * `askForSeat` gets the path of a socket, for each attempt. A Refusal from it is final, unless it is a passing
 * one. `waitMs` gives the wait before the next attempt, or undefined to give up.
 */
export function openSocket(
  arcade: URL,
  askForSeat: () => Promise<string>,
  events: SocketEvents,
  waitMs: (failures: number) => number | undefined = waitForEver,
): RoomSocket {
  let open: Frames | undefined;
  let hangUp = () => {};
  let hasLeft = false;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  /** Resolves when a connection that was open is lost. */
  async function connect(): Promise<undefined> {
    const address = new URL(await askForSeat(), arcade).href.replace(/^http/, 'ws');
    const { openFrames } = await import('./frames.ts');
    let refusal: unknown;
    let heartbeat: ReturnType<typeof setInterval> | undefined;
    let isOver = false;
    const { code, reason } = await new Promise<{ code?: number; reason?: string }>((onClose) => {
      let silentBeats = 0;
      const frames = openFrames(address, {
        onData(channel, message) {
          if (channel === REASON_CHANNEL) refusal = message;
          if (channel !== CHANNEL || isOver) return;
          const isFirst = !open;
          [open, silentBeats, failures] = [frames, 0, 0];
          if (hasLeft) hangUp();
          else events.onMessage(message, isFirst);
        },
        onPong: () => (silentBeats = 0),
        onClose,
        // Node 22 reports a failed opening as an error, with no close after it.
        onError: () => open || onClose({}),
      });
      // Beats are counted, not timed, so that a hidden tab's slow timers do not look like a dead connection.
      heartbeat = setInterval(() => {
        if (++silentBeats > LIMITS.missedPings) frames.drop();
        else if (open && silentBeats > 1) frames.ping();
      }, LIMITS.pingMs);
      hangUp = () => {
        if (!open) return;
        open = undefined;
        frames.leave();
        onClose({});
      };
    });
    const wasOpen = open;
    open = undefined;
    isOver = true;
    clearInterval(heartbeat);
    if (Object.values<unknown>(FINAL_CLOSE).includes(code)) {
      throw new Refusal(readReason(JSON.stringify(refusal)) ?? (reason ? printable(reason) : say.closed));
    }
    if (!wasOpen) throw new PassingRefusal(say.cannotOpen({ url: arcade.href }));
  }

  async function attempt(): Promise<void> {
    const cause = await connect().catch((error: Error) => error);
    if (hasLeft) return;
    const isFinal = cause instanceof Refusal && !(cause instanceof PassingRefusal);
    const wait = isFinal ? undefined : waitMs(failures++);
    if (cause && wait === undefined) return events.onClosed(cause);
    retry = setTimeout(attempt, wait);
    events.onLost(cause);
  }

  void attempt();
  return {
    send: (message) => open?.send(JSON.stringify(message)),
    leave() {
      hasLeft = true;
      clearTimeout(retry);
      hangUp();
    },
  };
}
