import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { createAllowance } from '../http/rate-limit.ts';
import { LIMITS } from '../limits.ts';
import type { Clock } from './clock.ts';
import { CHANNEL, FAREWELL } from './wire.ts';

export const MALFORMED = 'The server hung up on a message that it could not understand.';
const TOO_FAST = 'The server hung up because messages came too fast.';

const SIGNALS: readonly unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

const isExpected = (frame: Buffer): boolean =>
  frame.length === 1
    ? SIGNALS.includes(frame[0])
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;

/**
 * Lets through only the frames that our client sends, at a sane rate. Colyseus decodes a frame's header
 * outside any handler, where an exception would end the process.
 */
export const screenedSocket = (clock: Clock): typeof WebSocket =>
  class extends WebSocket {
    readonly #allowance = createAllowance(LIMITS.messages, clock.now);
    #missedPings = 0;
    /** Its own, and only after a silence: Colyseus pings every socket at once, which stalls them all. */
    readonly #heart = setInterval(
      () => (this.#missedPings++ < LIMITS.missedPings ? this.ping() : this.terminate()),
      LIMITS.pingMs,
    ).unref();

    override emit(event: string | symbol, ...details: unknown[]): boolean {
      if (event === 'close') clearInterval(this.#heart);
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...details);
      this.#missedPings = 0;
      this.#heart.refresh();
      const isWithinRate = this.#allowance.take();
      if (this.readyState !== WebSocket.OPEN) {
        // Told to go, and still sending: stop reading until the closing times out.
        if (!isWithinRate) this.pause();
      } else if (this.bufferedAmount > LIMITS.backlogBytes) this.terminate();
      else if (!isWithinRate) this.close(FAREWELL.misbehaved, TOO_FAST);
      else if (event === 'message' && !isExpected(details[0] as Buffer))
        this.close(FAREWELL.misbehaved, MALFORMED);
      else return super.emit(event, ...details);
      return false;
    }
  };
