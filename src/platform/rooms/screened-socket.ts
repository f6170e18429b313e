import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import * as say from '../../messages/compiled/codes/rooms.ts';
import { createAllowance } from '../http/rate-limit.ts';
import { LIMITS } from '../limits.ts';
import type { Clock } from './clock.ts';
import { CHANNEL, FINAL_CLOSE } from './wire.ts';

const SIGNALS: readonly unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

const isExpected = (frame: Buffer): boolean =>
  frame.length === 1
    ? SIGNALS.includes(frame[0])
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;

export interface ScreenedSocket extends WebSocket {
  /** Asks for a sign of life, unless one is awaited already. Each is told by an `alive` event. */
  probe(): void;
  /** How long one has been awaited. */
  unansweredMs(): number;
}

/**
 * Lets through only the frames that our client sends, at a sane rate. Colyseus decodes a frame's header
 * outside any handler, where an exception would end the process.
 */
export const screenedSocket = (clock: Clock): typeof WebSocket =>
  class extends WebSocket implements ScreenedSocket {
    readonly #allowance = createAllowance(LIMITS.messages, clock.now);
    #missedPings = 0;
    #probedAt: number | undefined;
    /** Its own, and only after a silence: Colyseus pings every socket at once, which stalls them all. */
    readonly #heartbeat = setInterval(
      () => (this.#missedPings++ < LIMITS.missedPings ? this.probe() : this.terminate()),
      LIMITS.pingMs,
    ).unref();

    probe(): void {
      if (this.#probedAt !== undefined) return;
      this.#probedAt = clock.now();
      this.ping();
    }

    unansweredMs(): number {
      return this.#probedAt === undefined ? 0 : clock.now() - this.#probedAt;
    }

    override emit(event: string | symbol, ...details: unknown[]): boolean {
      if (event === 'close') clearInterval(this.#heartbeat);
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...details);
      this.#missedPings = 0;
      this.#probedAt = undefined;
      this.#heartbeat.refresh();
      const isWithinRate = this.#allowance.take();
      if (this.readyState !== WebSocket.OPEN) {
        // Told to go, and still sending: stop reading until the closing times out.
        if (!isWithinRate) this.pause();
      } else if (this.bufferedAmount > LIMITS.backlogBytes) this.terminate();
      else if (!isWithinRate) this.close(FINAL_CLOSE.misbehaved, say.tooFast.text);
      else if (event === 'message' && !isExpected(details[0] as Buffer))
        this.close(FINAL_CLOSE.misbehaved, say.malformed.text);
      else {
        super.emit(event, ...details);
        return super.emit('alive');
      }
      return false;
    }
  };
