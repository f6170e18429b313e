// The few frames of Colyseus's protocol that our rooms use, over the SDK's transport.
// The SDK's own `Room` would bring 40 kB of state decoding to every phone, and no room of ours has state.
import { WebSocketTransport } from '@colyseus/sdk/transport/WebSocketTransport';
import { CloseCode, Protocol } from '@colyseus/shared-types';
import { Unpackr } from 'msgpackr/unpack';
import { CHANNEL } from './wire.ts';

interface Close {
  readonly code?: number;
  readonly reason?: string;
}

/** A browser tells when it loses its network. Node has no such event. */
const page = globalThis as Partial<EventTarget>;

interface FrameEvents {
  onData(channel: unknown, message: unknown): void;
  onPong(): void;
  onClose(close: Close): void;
  onError(): void;
}

const unpacker = new Unpackr({ useRecords: false });

export function openFrames(address: string, events: FrameEvents) {
  const transport = new WebSocketTransport({
    onmessage({ data }: { data: ArrayBuffer }) {
      const frame = new Uint8Array(data);
      if (frame[0] === Protocol.JOIN_ROOM) send(Protocol.JOIN_ROOM);
      else if (frame[0] === Protocol.PING) events.onPong();
      else if (frame[0] === Protocol.ROOM_DATA) {
        const [channel, message] = unpacker.unpackMultiple(frame.subarray(1));
        events.onData(channel, message);
      }
    },
    onclose(close: Close) {
      page.removeEventListener?.('offline', drop);
      events.onClose(close);
    },
    onerror: events.onError,
  });

  function send(...bytes: number[]): void {
    if (transport.isOpen) transport.send(Uint8Array.from(bytes));
  }

  /** Counts as closed at once, since a dead network would never confirm it. */
  const drop = () => transport.close(CloseCode.MAY_TRY_RECONNECT);

  transport.connect(address, {});
  page.addEventListener?.('offline', drop);
  return {
    send: (text: string) => send(Protocol.ROOM_DATA_BYTES, CHANNEL, ...new TextEncoder().encode(text)),
    ping: () => send(Protocol.PING),
    drop,
    leave() {
      send(Protocol.LEAVE_ROOM);
      transport.close(CloseCode.CONSENTED);
    },
  };
}

export type Frames = ReturnType<typeof openFrames>;
