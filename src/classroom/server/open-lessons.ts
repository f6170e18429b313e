// The games that this process holds in memory. Any other is taken up from its log when someone asks for it, so
// neither a restart nor a lost process needs a recovery of its own, and a game that fails is simply dropped.

import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { gauge, type Watch } from '../../platform/monitoring.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import { type Hall, openHall } from '../../platform/rooms/hall.ts';
import type { Archive } from './archive.ts';
import { LiveLesson, type Ticket } from './live-lesson.ts';
import type { Schemas } from './schemas.ts';

/** A lesson may be waiting for its class, but homework and an ended game wait for nobody. */
const UNLOAD_AFTER_MS = { open: 5 * 60_000, ended: 10_000 };

export interface OpenLesson {
  readonly live: LiveLesson;
  readonly hall: Hall<Ticket>;
}

export class OpenLessons {
  readonly #archive: Archive;
  readonly #schemas: Schemas;
  readonly #clock: Clock;
  readonly #watch: Watch;
  readonly #onIdle: (id: string) => Promise<void>;
  readonly #open = new Map<string, Promise<OpenLesson | undefined>>();
  /** A game must finish closing before it is read again. */
  readonly #closing = new Map<string, Promise<void>>();

  constructor(
    archive: Archive,
    schemas: Schemas,
    clock: Clock,
    watch: Watch,
    onIdle: (id: string) => Promise<void>,
  ) {
    this.#onIdle = onIdle;
    this.#archive = archive;
    this.#schemas = schemas;
    this.#clock = clock;
    this.#watch = watch;
    gauge('summit_games', 'Summit games that this process owns.', () => this.#open.size);
  }

  has(id: string): boolean {
    return this.#open.has(id);
  }

  /** Undefined if another process owns it. */
  get(id: string): Promise<OpenLesson | undefined> {
    const known = this.#open.get(id);
    if (known) return known;
    const loading = this.#load(id);
    const forget = () => this.#open.get(id) === loading && this.#open.delete(id);
    this.#open.set(id, loading);
    loading.then((open) => open ?? forget(), forget);
    return loading;
  }

  /** `then` runs before the game can be loaded again. With no reason, everyone will try to come back. */
  close(
    id: string,
    reason?: Coded,
    then = () => this.#archive.ownership.release(id).catch(() => {}),
  ): Promise<void> {
    const opened = this.#open.get(id)?.catch(() => undefined);
    this.#open.delete(id);
    const closed = Promise.all([opened, this.#closing.get(id)]).then(async ([open]) => {
      await open?.live.close(reason);
      await open?.hall.close();
      await then();
    });
    const settled: Promise<void> = closed
      .catch((error) => this.#watch.fault('Closing a Summit game', error))
      .then(() => void (this.#closing.get(id) === settled && this.#closing.delete(id)));
    this.#closing.set(id, settled);
    return closed;
  }

  closeAll(): void {
    for (const id of [...this.#open.keys()]) this.#drop(id, 'game released');
  }

  #drop(id: string, event: string): void {
    this.#watch.note(event, { game: id });
    this.close(id).catch(() => {});
  }

  async #load(id: string): Promise<OpenLesson | undefined> {
    await this.#closing.get(id);
    const claim = await this.#archive.claim(id);
    if (claim === 'taken') return undefined;
    const giveUp = (error: unknown) => this.#archive.ownership.release(id).then(() => Promise.reject(error));
    const stored = claim && (await this.#archive.replay(id).catch(giveUp));
    if (!stored) throw new HttpRefusal(404, say.noSuchGame);
    const fail = (error: unknown) => {
      this.#watch.fault('A Summit game', error);
      if (!live.isClosed) this.#drop(id, 'game released');
    };
    const hall = await openHall<Ticket>({ arrive: (ticket, line) => live.arrive(ticket, line), fail });
    const live: LiveLesson = new LiveLesson(stored, this.#archive, this.#schemas, this.#clock, {
      onFault: fail,
      onDeposed: () => this.#drop(id, 'game lost'),
      onHeld: (isHeld, diskError) => {
        if (diskError) this.#watch.fault('Saving a Summit game', diskError);
        this.#watch.note(isHeld ? 'game held' : 'game resumed', { game: id });
      },
    });
    this.#watch.note('game taken up', { game: id, commands: stored.end.length });
    this.#unloadWhenIdle(id, live);
    return { live, hall };
  }

  #unloadWhenIdle(id: string, live: LiveLesson): void {
    this.#clock.at(this.#clock.now() + UNLOAD_AFTER_MS.ended, () => {
      if (live.isClosed) return;
      const patience =
        UNLOAD_AFTER_MS[live.lesson.phase === 'ended' || live.lesson.pace === 'homework' ? 'ended' : 'open'];
      if (live.idleMs < patience) return this.#unloadWhenIdle(id, live);
      this.#drop(id, 'game released');
      this.#onIdle(id).catch((error) => this.#watch.fault("Keeping a Summit game's marks", error));
    });
  }
}
