// The board's copy of a game, kept up to date from the server.

import * as say from '../../../messages/compiled/host.ts';
import { watchGame } from '../../links.ts';
import type { BoardLink, BoardListener, FromBoard, LinkStatus } from '../../protocol.ts';
import type { Event, Game, GameTypes } from '../../rules/game.ts';
import type { BoardRow, BoardView } from '../../rules/views.ts';
import { ARCADE } from './api.ts';
import { isKind } from './kindness.ts';
import { remember } from './remembered.ts';

export type Update<G extends GameTypes = GameTypes> = Parameters<BoardListener<G>['view']>[0];

/** The scene hears every update; the rest of the page is redrawn at most this often. */
const REDRAW_MS = 250;
const FEED_LENGTH = 12;

/** Above this, there is no time to read every event, and no room for every name. */
export const LARGE_CLASS = 60;

export interface FeedFilter {
  readonly rules: Pick<Game, 'routineEvents'>;
  /** Of the events that befall one pupil, those that a large class is told of. */
  readonly headlines: readonly string[];
  isSetback(event: Event): boolean;
}

export class LiveGame<G extends GameTypes = GameTypes> {
  view: BoardView<G> | undefined;
  /** When `view` came, on the page's clock. */
  viewAt = 0;
  status: LinkStatus = { state: 'connected' };
  refusal: string | undefined;
  /** Oldest first, without the routine ones. */
  feed: Event[] = [];
  readonly everyone = new Map<number, BoardRow<G>>();
  readonly handBackCodes = new Map<number, string>();
  readonly #watchers = new Set<(update: Update) => void>();
  readonly #filter: FeedFilter;
  readonly #redraw: () => void;
  #link: BoardLink | undefined;
  #timer: number | undefined;
  #lastEventId = 0;
  #isEnding = false;

  constructor(filter: FeedFilter, redraw: () => void) {
    this.#filter = filter;
    this.#redraw = redraw;
  }

  get present(): BoardRow<G>[] {
    return [...this.everyone.values()].filter((climber) => !climber.isRemoved);
  }

  connect(code: string, signal: AbortSignal): void {
    this.#link = watchGame<G>(ARCADE, code, {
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
  send(command: FromBoard<G>): boolean {
    const isConnected = this.status.state === 'connected';
    this.setRefusal(isConnected ? undefined : say.notDone);
    if (isConnected) this.#link?.send(command);
    this.#isEnding = command.type === 'end';
    return isConnected;
  }

  setRefusal(reason: string | undefined): void {
    this.refusal = reason;
    this.#redraw();
  }

  /** `watcher` first hears the game as it stands. */
  watch(watcher: (update: Update<G>) => void, signal: AbortSignal): void {
    if (this.view) watcher({ ...this.view, climbers: this.present, events: [], isWhole: true });
    const hear = watcher as (update: Update) => void;
    this.#watchers.add(hear);
    signal.addEventListener('abort', () => this.#watchers.delete(hear));
  }

  fitForWall(events: readonly Event[], view = this.view): Event[] {
    const hidesSetbacks = view && isKind(view.options);
    return events.filter((event) => !(hidesSetbacks && this.#filter.isSetback(event)));
  }

  #take(update: Update<G>): void {
    if (update.isWhole) this.everyone.clear();
    for (const climber of update.climbers) this.everyone.set(climber.id, climber);
    // A whole view repeats events that this board has already had.
    const unseen = update.events.filter(({ id }) => id > this.#lastEventId);
    this.#lastEventId = unseen.at(-1)?.id ?? this.#lastEventId;
    for (const event of unseen)
      if (event.type === 'handedBack' && 'pupil' in event) this.handBackCodes.delete(Number(event.pupil));
    if (update.phase !== this.view?.phase) this.refusal = undefined;
    const isLarge = this.everyone.size > LARGE_CLASS;
    const { headlines, rules } = this.#filter;
    const news = update.events.filter((event) =>
      isLarge
        ? !('pupil' in event) || headlines.includes(event.type)
        : !rules.routineEvents.includes(event.type),
    );
    // An option that was set to end this game is no start for the next.
    if (
      update.pace === 'race' &&
      !update.isWhole &&
      !this.#isEnding &&
      news.some(({ type }) => type === 'optionsChanged')
    )
      remember('options', update.options);
    this.feed = this.fitForWall([...(update.isWhole ? [] : this.feed), ...news], update).slice(-FEED_LENGTH);
    const hasPollMoved = update.poll?.stage !== this.view?.poll?.stage;
    this.view = update;
    this.viewAt = performance.now();
    for (const watcher of this.#watchers) watcher(update);

    if (update.isWhole || hasPollMoved || news.some((event) => !('pupil' in event))) this.#redraw();
    else
      this.#timer ??= window.setTimeout(() => {
        this.#timer = undefined;
        this.#redraw();
      }, REDRAW_MS);
  }
}

export interface GameProps<G extends GameTypes = GameTypes> {
  readonly game: LiveGame<G>;
  readonly view: BoardView<G>;
}

export interface DialogProps<G extends GameTypes = GameTypes> extends GameProps<G> {
  readonly onClose: () => void;
}
