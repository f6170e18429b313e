// The phone's and the board's side of the protocol, in Node or a browser.

import * as z from 'zod/mini';
import * as say from '../messages/compiled/codes/lesson.ts';
import { noSummit, unreachable } from '../messages/compiled/codes/server.ts';
import { expectCodes, worded } from '../messages/format.ts';
import { type Api, DiskRefusal, PassingRefusal, posting, requestJson } from '../platform/http/client.ts';
import { LIMITS } from '../platform/limits.ts';
import { codeOrRefuse, PUPIL_CODE_LENGTH } from '../platform/rooms/codes.ts';
import { openSocket, type RoomSocket } from '../platform/rooms/socket.ts';
import { newToken } from '../platform/token.ts';
import { Outbox } from './outbox.ts';
import {
  type Admission,
  type BoardLink,
  type BoardListener,
  type Desk,
  type FromBoard,
  type FromServer,
  type GameNotice,
  HOST_API,
  type LinkStatus,
  type PendingIntent,
  PUPIL_API,
  type PupilEntry,
  type PupilLink,
  type PupilListener,
} from './protocol.ts';
import type { GameTypes } from './rules/game.ts';
import type { PupilView } from './rules/views.ts';

expectCodes(say.TABLE);

export const classroomAt = (url: URL): Api => ({
  url,
  timeoutMs: LIMITS.arrivalMs,
  maxBytes: LIMITS.seatAnswerBytes,
  explain: (failure) => (failure === 'foreign' ? noSummit : unreachable),
});

const NOTICE = z.object({
  code: z.string(),
  title: z.string(),
  generatedNames: z.boolean(),
  isOpen: z.boolean(),
  hasClass: z.catch(z.boolean(), false),
});
const BOARD_ADMISSION = z.object({ socket: z.string() });
const ADMISSION = z.object({ socket: z.string(), token: z.string() });

interface Follower<View> {
  status(status: LinkStatus): void;
  /** `isFirst` since the connection was made. */
  hear(message: FromServer<View>, isFirst: boolean): void;
}

const reasonIn = ({ refused, code = '', values = {} }: Extract<FromServer<never>, { refused: string }>) =>
  worded({ code, values, text: refused });

function follow<View>(arcade: URL, nextSocket: () => Promise<string>, follower: Follower<View>): RoomSocket {
  return openSocket(arcade, nextSocket, {
    onMessage(data, isFirst) {
      const message = data as FromServer<View>;
      if ('held' in message && message.held) follower.status({ state: 'held', reason: message.held });
      else if (isFirst || 'held' in message) follower.status({ state: 'connected' });
      follower.hear(message, isFirst);
    },
    onLost(cause) {
      follower.status(
        cause instanceof DiskRefusal ? { state: 'held', reason: cause.message } : { state: 'reconnecting' },
      );
    },
    onClosed: ({ message: reason }) => follower.status({ state: 'closed', reason }),
  });
}

export async function lookUpGame(arcade: URL, typedCode: string): Promise<GameNotice> {
  return requestJson(classroomAt(arcade), `${PUPIL_API}/games/${codeOrRefuse(typedCode)}`, NOTICE);
}

export const lookUpDesk = async (arcade: URL, typedCode: string): Promise<Desk> =>
  requestJson(
    classroomAt(arcade),
    `${PUPIL_API}/desk`,
    z.custom<Desk>((value) => Array.isArray((value as Desk | null)?.games)),
    posting({ pupilCode: codeOrRefuse(typedCode, PUPIL_CODE_LENGTH) }),
  );

const askForSeat = (arcade: URL, code: string, entry: PupilEntry): Promise<Admission> =>
  requestJson(
    classroomAt(arcade),
    `${PUPIL_API}/games/${codeOrRefuse(code)}/seat`,
    ADMISSION,
    posting(entry),
  );

/** False too when the server cannot say. */
export const isTokenRefused = (arcade: URL, code: string, token: string): Promise<boolean> =>
  askForSeat(arcade, code, { token }).then(
    () => false,
    (error) => !(error instanceof PassingRefusal),
  );

/** The token of each request to join that may have gone through, though no reply came. */
const unheard = new Map<string, string>();

/** A token is taken on trust, so that a reload while the server is down waits for it. `pending` is from before it. */
export async function joinGame<G extends GameTypes>(
  arcade: URL,
  code: string,
  entry: PupilEntry,
  listener: PupilListener<G>,
  pending: readonly PendingIntent[] = [],
): Promise<PupilLink<G>> {
  function admitNewcomer(): Promise<Admission> {
    const request = JSON.stringify([code, entry]);
    const chosen = unheard.get(request) ?? newToken();
    unheard.delete(request);
    return askForSeat(arcade, code, { ...entry, newToken: chosen }).catch((error) => {
      if (error instanceof PassingRefusal) unheard.set(request, chosen);
      throw error;
    });
  }

  let first = 'token' in entry ? { ...entry, socket: '' } : await admitNewcomer();
  const { token } = first;

  async function nextSocket(): Promise<string> {
    const { socket } = first;
    first = { token, socket: '' };
    return socket || (await askForSeat(arcade, code, { token })).socket;
  }

  const outbox = new Outbox(pending, {
    transmit: (message) => socket.send(message),
    onChange: (intents) => listener.pending?.(intents),
  });
  const socket: RoomSocket = follow<PupilView<G>>(arcade, nextSocket, {
    status: listener.status,
    hear(message, isFirst) {
      if (isFirst) outbox.lost();
      if ('held' in message && !message.held) outbox.resend();
      if ('refused' in message && !outbox.refused(message.code))
        listener.refused(reasonIn(message), message.code);
      if (!('view' in message)) return;
      outbox.see(message.view);
      listener.view(message.view);
    },
  });
  return { token, send: (turn, intent) => outbox.send({ turn, intent }), close: socket.leave };
}

/** Long enough for another process to take a game over. Later, a command would surprise the class. */
const COMMAND_LIFETIME_MS = 60_000;

/** Such a command is refused only when the game is already as it asks, as after a double click. */
const PHASE_COMMANDS: readonly unknown[] = ['start', 'pause', 'resume', 'end', 'poll'];

/** A browser has the host's cookie; anything else passes the host `key`. */
export function watchGame<G extends GameTypes>(
  arcade: URL,
  code: string,
  listener: BoardListener<G>,
  key?: string,
): BoardLink<G> {
  const init = posting({}, key ? { Authorization: `Bearer ${key}` } : {});
  const nextSocket = async () => {
    const path = `${HOST_API}/games/${codeOrRefuse(code)}/seat`;
    return (await requestJson(classroomAt(arcade), path, BOARD_ADMISSION, init)).socket;
  };
  const pending = new Map<unknown, { command: FromBoard; sentAt: number }>();

  function resend(): void {
    for (const [requestId, { command, sentAt }] of pending) {
      if (Date.now() - sentAt <= COMMAND_LIFETIME_MS) socket.send(command);
      else {
        pending.delete(requestId);
        listener.refused(say.commandExpired.text, say.commandExpired.code);
      }
    }
  }

  const socket: RoomSocket = follow<Parameters<BoardListener<G>['view']>[0]>(arcade, nextSocket, {
    status: listener.status,
    hear(message, isFirst) {
      if (isFirst) resend();
      if ('view' in message) listener.view(message.view);
      if ('handBack' in message) listener.handBack(...message.handBack);
      if ('done' in message) pending.delete(message.done);
      if (!('refused' in message)) return;
      const isRepeat = PHASE_COMMANDS.includes(pending.get(message.requestId)?.command.type);
      pending.delete(message.requestId);
      if (!isRepeat || message.code === say.held.code) listener.refused(reasonIn(message), message.code);
    },
  });
  return {
    send(asked) {
      const command = { ...asked, requestId: newToken(8) };
      pending.set(command.requestId, { command, sentAt: Date.now() });
      socket.send(command);
    },
    close: socket.leave,
  };
}
