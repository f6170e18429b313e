import { joinGame } from '../../links.ts';
import type { LinkStatus, PupilEntry, PupilLink } from '../../protocol.ts';
import type { Intent } from '../../rules/commands.ts';
import type { PupilView } from '../../rules/pupil-view.ts';
import { keepSeat } from './seat.ts';

export const ARCADE = new URL('../', location.href);

/** A pupil's line to the game, and the last that came down it. */
export class Session {
  view: PupilView | undefined;
  /** The times in a view count from here. */
  viewedAt = 0;
  status: LinkStatus = { state: 'reconnecting' };
  refusal: string | undefined;
  /** Something is sent, and not yet stored. */
  isWaiting = false;
  readonly #onChange: () => void;
  #link: PupilLink | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  async join(code: string, entry: PupilEntry): Promise<Session> {
    this.#link = await joinGame(ARCADE, code, entry, {
      view: (view) => {
        const hasMovedOn = view.turn !== this.view?.turn || view.phase !== this.view.phase;
        if (this.#link) keepSeat({ code, token: this.#link.token, name: view.name });
        this.#update({
          view,
          viewedAt: performance.now(),
          ...(hasMovedOn && { isWaiting: false, refusal: undefined }),
        });
      },
      refused: (refusal) => this.#update({ refusal, isWaiting: false }),
      status: (status) => this.#update({ status }),
    });
    keepSeat({ code, token: this.#link.token, name: this.view?.name ?? '' });
    return this;
  }

  readonly send = (intent: Intent): void => {
    if (this.isWaiting || !this.view) return;
    this.#link?.send(this.view.turn, intent);
    this.#update({ isWaiting: true, refusal: undefined });
  };

  close(): void {
    this.#link?.close();
  }

  #update(change: Partial<Session>): void {
    Object.assign(this, change);
    this.#onChange();
  }
}
