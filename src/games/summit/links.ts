// The phone's and the board's side of the protocol, in Node or a browser.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import * as say from '../../messages/compiled/codes/server.ts';
import { type Api, PassingRefusal, posting, requestJson } from '../../platform/http/client.ts';
import { LIMITS } from '../../platform/limits.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import { visitHall } from '../../platform/rooms/hall-client.ts';
import type { SeatSocket } from '../../platform/rooms/seat-socket.ts';
import {
  type Admission,
  type BoardLink,
  type BoardListener,
  type FromPupil,
  type FromServer,
  type GameNotice,
  HOST_API,
  type LinkStatus,
  PUPIL_API,
  type PupilEntry,
  type PupilLink,
  type PupilListener,
} from './protocol.ts';
import type { PupilView } from './rules/pupil-view.ts';

export const summitAt = (url: URL): Api => ({
  url,
  timeoutMs: LIMITS.arrivalMs,
  maxBytes: LIMITS.seatAnswerBytes,
  explain: (failure) => (failure === 'foreign' ? say.noSummit : say.unreachable),
});

const NOTICE = z.object({
  code: z.string(),
  title: z.string(),
  generatedNames: z.boolean(),
  isOpen: z.boolean(),
});
const BOARD_ADMISSION = z.object({ socket: z.string() });
const ADMISSION = z.object({ socket: z.string(), token: z.string() });

interface Listener<View> {
  view(view: View): void;
  refused(reason: string): void;
  status(status: LinkStatus): void;
  handBack?(pupil: number, code: string): void;
}

function follow<View>(
  arcade: URL,
  nextSocket: () => Promise<string>,
  listener: Listener<View>,
  onBack?: () => void,
): SeatSocket {
  let isLost = true;
  return visitHall(arcade, nextSocket, {
    onMessage(data) {
      const message = data as FromServer<View>;
      const wasLost = isLost;
      isLost = false;
      if ('held' in message && message.held) listener.status({ state: 'held', reason: message.held });
      else if (wasLost || 'held' in message) listener.status({ state: 'connected' });
      if ('view' in message) listener.view(message.view);
      if ('refused' in message) listener.refused(message.refused);
      if ('handBack' in message) listener.handBack?.(...message.handBack);
      if (wasLost) onBack?.();
    },
    onLost() {
      isLost = true;
      listener.status({ state: 'reconnecting' });
    },
    onClosed: (reason) => listener.status({ state: 'closed', reason }),
  });
}

export async function lookUpGame(arcade: URL, typedCode: string): Promise<GameNotice> {
  return requestJson(summitAt(arcade), `${PUPIL_API}/games/${codeOrRefuse(typedCode)}`, NOTICE);
}

/** The token of each request to join that may have gone through, though no reply came. */
const unheard = new Map<string, string>();

/** A token is taken on trust, so that a reload while the server is down waits for it. */
export async function joinGame(
  arcade: URL,
  code: string,
  entry: PupilEntry,
  listener: PupilListener,
): Promise<PupilLink> {
  const admit = (body: PupilEntry) =>
    requestJson(summitAt(arcade), `${PUPIL_API}/games/${codeOrRefuse(code)}/seat`, ADMISSION, posting(body));

  function admitNewcomer(): Promise<Admission> {
    const request = JSON.stringify([code, entry]);
    const newToken = unheard.get(request) ?? bytesToHex(randomBytes(16));
    unheard.delete(request);
    return admit({ ...entry, newToken }).catch((error) => {
      if (error instanceof PassingRefusal) unheard.set(request, newToken);
      throw error;
    });
  }

  let first = 'token' in entry ? { ...entry, socket: '' } : await admitNewcomer();
  const { token } = first;
  let unanswered: FromPupil | undefined;

  async function nextSocket(): Promise<string> {
    const { socket } = first;
    first = { token, socket: '' };
    return socket || (await admit({ token })).socket;
  }

  const watchful: Listener<PupilView> = {
    status: listener.status,
    view(view) {
      if (view.turn !== unanswered?.turn) unanswered = undefined;
      listener.view(view);
    },
    refused(reason) {
      unanswered = undefined;
      listener.refused(reason);
    },
  };
  const socket: SeatSocket = follow(
    arcade,
    nextSocket,
    watchful,
    () => unanswered && socket.send(unanswered),
  );
  return {
    token,
    send(turn, intent) {
      unanswered = { turn, intent };
      socket.send(unanswered);
    },
    close: socket.leave,
  };
}

/** A browser has the host's cookie; anything else passes the host `key`. */
export function watchGame(arcade: URL, code: string, listener: BoardListener, key?: string): BoardLink {
  const init = posting({}, key ? { Authorization: `Bearer ${key}` } : {});
  const socket = follow(
    arcade,
    async () =>
      (
        await requestJson(
          summitAt(arcade),
          `${HOST_API}/games/${codeOrRefuse(code)}/seat`,
          BOARD_ADMISSION,
          init,
        )
      ).socket,
    listener,
  );
  return { send: socket.send, close: socket.leave };
}
