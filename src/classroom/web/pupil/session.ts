import type { Summit } from '../../../games/summit/rules/state.ts';
import type { Intent, PupilView } from '../../../games/summit/rules/views.ts';
import * as say from '../../../messages/compiled/codes/lesson.ts';
import { joinGame } from '../../links.ts';
import { isReplyTo } from '../../outbox.ts';
import type { LinkStatus, PendingIntent, PupilEntry, PupilLink } from '../../protocol.ts';
import { type Answer, isAnswer } from '../../rules/commands.ts';
import { keepSeat } from './seat.ts';

export const ARCADE = new URL('../', location.href);

const pendingKey = (token: string) => `gauntlet.summit.pending.${token}`;

function loadPending(token: string): readonly PendingIntent[] {
  try {
    return JSON.parse(localStorage.getItem(pendingKey(token)) ?? '[]').filter(
      ({ intent }: PendingIntent) => intent.do,
    );
  } catch {
    return [];
  }
}

function savePending(token: string, pending: readonly PendingIntent[]): void {
  try {
    if (pending.length > 0) localStorage.setItem(pendingKey(token), JSON.stringify(pending));
    else localStorage.removeItem(pendingKey(token));
  } catch {
    // Then they last only as long as the page.
  }
}

/** A pupil's connection to the game, and the last that came through it. */
export class Session {
  view: PupilView | undefined;
  /** The times in a view count from here. */
  viewedAt = 0;
  status: LinkStatus = { state: 'reconnecting' };
  refusal: string | undefined;
  readonly #onChange: () => void;
  readonly #closing = new AbortController();
  #link: PupilLink | undefined;
  #pending: readonly PendingIntent[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The reply to this screen has been given, and the server has yet to store it. */
  get isWaiting(): boolean {
    const { view } = this;
    return view !== undefined && this.#pending.some((sent) => isReplyTo(view, sent));
  }

  /** The answer that the server has yet to store. */
  get unsentAnswer(): Answer | undefined {
    return this.#pending.map(({ intent }) => intent).find(isAnswer);
  }

  async join(code: string, entry: PupilEntry): Promise<Session> {
    if ('token' in entry) this.#pending = loadPending(entry.token);
    const { token } = await this.#connect(code, entry);
    keepSeat({ code, token, name: this.view?.name ?? '' });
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
    const link: PupilLink = await joinGame<Summit>(
      ARCADE,
      code,
      entry,
      {
        view: (view) => {
          const hasMovedOn = view.turn !== this.view?.turn || view.phase !== this.view.phase;
          keepSeat({ code, token: link.token, name: view.name });
          this.#update({ view, viewedAt: performance.now(), ...(hasMovedOn && { refusal: undefined }) });
        },
        pending: (pending) => {
          this.#pending = pending;
          savePending(link.token, pending);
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
