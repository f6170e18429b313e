import * as say from '../../../messages/compiled/codes/lesson.ts';
import { browserMemory } from '../../../platform/browser/tab-memory.ts';
import { joinGame } from '../../links.ts';
import { isReplyTo } from '../../outbox.ts';
import type { LinkStatus, PendingIntent, PupilEntry, PupilLink } from '../../protocol.ts';
import type { Intent } from '../../rules/commands.ts';
import type { PupilView } from '../../rules/views.ts';
import { useCountdown } from '../countdown.ts';
import type { PhoneScreens } from './screens.ts';
import { keepSeat } from './seat.ts';

export const ARCADE = new URL('../', location.href);

const pendingOf = (token: string) => browserMemory(`summit.pending.${token}`);

const isPending = (stored: unknown): stored is PendingIntent[] =>
  Array.isArray(stored) && stored.every((sent) => sent?.intent?.do);

export interface SessionProps {
  readonly session: Session;
}

/** What is left of a time in the latest view. It stands still while the line is down, as the server's does. */
export const useTimeLeft = ({ viewedAt, status }: Session, ms: number, isRunning = true): number =>
  useCountdown(ms, viewedAt, isRunning && status.state === 'connected');

/** A pupil's connection to the game, and the last that came through it. */
export class Session {
  view: PupilView | undefined;
  /** The times in a view count from here. */
  viewedAt = 0;
  status: LinkStatus = { state: 'reconnecting' };
  refusal: string | undefined;
  readonly screens: PhoneScreens;
  readonly #onChange: () => void;
  readonly #closing = new AbortController();
  #link: PupilLink | undefined;
  /** Once it has joined. */
  seat = { token: '', isPersonal: false };
  #pending: readonly PendingIntent[] = [];

  constructor(screens: PhoneScreens, onChange: () => void) {
    this.screens = screens;
    this.#onChange = onChange;
  }

  /** The reply to this screen has been given, and the server has yet to store it. */
  get isWaiting(): boolean {
    const { view } = this;
    return view !== undefined && this.#pending.some((sent) => isReplyTo(view, sent));
  }

  async join(code: string, entry: PupilEntry, isPersonal = 'pupilCode' in entry): Promise<Session> {
    this.seat.isPersonal = isPersonal;
    const stored = 'token' in entry && pendingOf(entry.token).readJson();
    if (isPending(stored)) this.#pending = stored;
    const { token } = await this.#connect(code, entry);
    this.seat.token = token;
    keepSeat({ ...this.seat, code, name: this.view?.name ?? '' });
    // A locked phone may go on answering pings, so the page hangs up, which stops the question's clock.
    const followScreen = () => {
      if (this.status.state === 'closed' || document.hidden === !this.#link) return;
      if (document.hidden) this.#hangUp();
      else void this.#connect(code, { token });
    };
    document.addEventListener('visibilitychange', followScreen, { signal: this.#closing.signal });
    followScreen();
    return this;
  }

  readonly send = (intent: Intent): void => {
    if (this.isWaiting || !this.view) return;
    this.#link?.send(this.view.turn, intent);
    this.#update({ refusal: undefined });
  };

  close(): void {
    this.#closing.abort();
    this.#link?.close();
  }

  async #connect(code: string, entry: PupilEntry): Promise<PupilLink> {
    const link: PupilLink = await joinGame(
      ARCADE,
      code,
      entry,
      {
        view: (view) => {
          const hasMovedOn = view.turn !== this.view?.turn || view.phase !== this.view.phase;
          keepSeat({ ...this.seat, code, token: link.token, name: view.name });
          this.#update({ view, viewedAt: performance.now(), ...(hasMovedOn && { refusal: undefined }) });
        },
        pending: (pending) => {
          this.#pending = pending;
          if (pending.length > 0) pendingOf(link.token).write(JSON.stringify(pending));
          else pendingOf(link.token).forget();
        },
        // The view that overtook an intent says all that there is to say.
        refused: (refusal, why) => this.#update(why === say.outOfTurn.code ? {} : { refusal }),
        status: (status) => this.#update({ status }),
      },
      this.#pending,
    );
    this.#link = link;
    return link;
  }

  #hangUp(): void {
    this.#link?.close();
    this.#link = undefined;
    this.#update({ status: { state: 'reconnecting' } });
  }

  #update(change: Partial<Session>): void {
    Object.assign(this, change);
    this.#onChange();
  }
}
