// The board's copy of a game, kept up to date from the server.

import { useState } from 'preact/hooks';
import type { Event } from '../../../games/summit/rules/events.ts';
import type { Summit } from '../../../games/summit/rules/state.ts';
import type { BoardView, Climber } from '../../../games/summit/rules/views.ts';
import { LARGE_CLASS } from '../../../games/summit/web/host/scene/walkers.ts';
import { useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { watchGame } from '../../links.ts';
import type { BoardLink, BoardListener, FromBoard, LinkStatus } from '../../protocol.ts';
import { ARCADE } from './api.ts';
import { remember } from './remembered.ts';

export type Update = Parameters<BoardListener<Summit>['view']>[0];

/** The mountain hears every update; the rest of the page is redrawn at most this often. */
const REDRAW_MS = 250;
const FEED_LENGTH = 12;

/** All that there is time to read, in a large class. */
const isHeadline = (event: Event) =>
  !('pupil' in event) || event.type === 'summit' || event.type === 'tunnelJumped';

export class LiveGame {
  view: BoardView | undefined;
  /** When `view` came, on the page's clock. */
  viewAt = 0;
  status: LinkStatus = { state: 'connected' };
  refusal: string | undefined;
  /** Oldest first, without ordinary climbs. */
  feed: Event[] = [];
  readonly everyone = new Map<number, Climber>();
  readonly handBackCodes = new Map<number, string>();
  readonly #watchers = new Set<(update: Update) => void>();
  readonly #redraw: () => void;
  #link: BoardLink | undefined;
  #timer: number | undefined;
  #lastEventId = 0;
  #isEnding = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get present(): Climber[] {
    return [...this.everyone.values()].filter((climber) => !climber.isRemoved);
  }

  connect(code: string, signal: AbortSignal): void {
    this.#link = watchGame<Summit>(ARCADE, code, {
      view: (update) => this.#take(update),
      refused: (reason) => this.setRefusal(reason),
      status: (status) => {
        this.status = status;
        this.#redraw();
      },
      handBack: (pupil, handBackCode) => {
        this.handBackCodes.set(pupil, handBackCode);
        this.#redraw();
      },
    });
    signal.addEventListener('abort', () => this.#link?.close());
  }

  /** Says whether the command went. One that is held back now must not surprise the class later. */
  send(command: FromBoard<Summit>): boolean {
    const isConnected = this.status.state === 'connected';
    this.setRefusal(isConnected ? undefined : 'That was not done: the game was out of reach just then.');
    if (isConnected) this.#link?.send(command);
    this.#isEnding = command.type === 'end';
    return isConnected;
  }

  setRefusal(reason: string | undefined): void {
    this.refusal = reason;
    this.#redraw();
  }

  /** `watcher` first hears the game as it stands. */
  watch(watcher: (update: Update) => void, signal: AbortSignal): void {
    if (this.view) watcher({ ...this.view, climbers: this.present, events: [], isWhole: true });
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
  }

  #take(update: Update): void {
    if (update.isWhole) this.everyone.clear();
    for (const climber of update.climbers) this.everyone.set(climber.id, climber);
    // A whole view repeats events that this board has already had.
    const unseen = update.events.filter(({ id }) => id > this.#lastEventId);
    this.#lastEventId = unseen.at(-1)?.id ?? this.#lastEventId;
    for (const event of unseen) if (event.type === 'handedBack') this.handBackCodes.delete(event.pupil);
    if (update.phase !== this.view?.phase) this.refusal = undefined;
    const isLarge = this.everyone.size > LARGE_CLASS;
    const news = update.events.filter((event) => (isLarge ? isHeadline(event) : event.type !== 'climbed'));
    // An option that was set to end this game is no start for the next.
    if (!update.isWhole && !this.#isEnding && news.some(({ type }) => type === 'optionsChanged'))
      remember('options', update.options);
    this.feed = [...(update.isWhole ? [] : this.feed), ...news].slice(-FEED_LENGTH);
    this.view = update;
    this.viewAt = performance.now();
    for (const watcher of this.#watchers) watcher(update);

    if (update.isWhole || news.some((event) => !('pupil' in event))) this.#redraw();
    else
      this.#timer ??= window.setTimeout(() => {
        this.#timer = undefined;
        this.#redraw();
      }, REDRAW_MS);
  }
}

export function useLiveGame(code: string): LiveGame {
  const redraw = useRedraw();
  const [game] = useState(() => new LiveGame(redraw));
  useLifetime((signal) => game.connect(code, signal));
  return game;
}

export interface GameProps {
  readonly game: LiveGame;
  readonly view: BoardView;
}

export interface DialogProps extends GameProps {
  readonly onClose: () => void;
}
