// The games that are in memory. Any other is rebuilt from its log when someone knocks, so a restart
// needs no recovery of its own, and a game that fails is simply dropped.
import type { Clock } from '../../../platform/rooms/clock.ts';
import { type Hall, openHall } from '../../../platform/rooms/hall.ts';
import { HttpRefusal } from '../../../platform/rooms/http.ts';
import type { Archive } from './archive.ts';
import { LiveGame, type Ticket } from './live-game.ts';

const UNLOAD_AFTER_MS = 5 * 60_000;

export const NO_SUCH_GAME = 'There is no such game.';

export interface Classroom {
  readonly live: LiveGame;
  readonly hall: Hall<Ticket>;
}

export class Classrooms {
  readonly #archive: Archive;
  readonly #clock: Clock;
  readonly #onFault: (what: string, error: unknown) => void;
  readonly #open = new Map<string, Promise<Classroom>>();
  /** A game must finish closing before it is read again. */
  #closing: Promise<unknown> = Promise.resolve();

  constructor(archive: Archive, clock: Clock, onFault: (what: string, error: unknown) => void) {
    this.#archive = archive;
    this.#clock = clock;
    this.#onFault = onFault;
  }

  get(id: string): Promise<Classroom> {
    const known = this.#open.get(id);
    if (known) return known;
    const loading = this.#load(id);
    this.#open.set(id, loading);
    loading.catch(() => this.#open.delete(id));
    return loading;
  }

  /** `then` runs before the game can be loaded again. */
  close(id: string, reason?: string, then?: () => Promise<void>): Promise<void> {
    const opened = this.#open.get(id)?.catch(() => undefined);
    this.#open.delete(id);
    const closed = this.#closing.then(async () => {
      const classroom = await opened;
      await classroom?.live.close(reason);
      await classroom?.hall.close();
      await then?.();
    });
    this.#closing = closed.catch((error) => this.#onFault('Closing a Summit game', error));
    return closed;
  }

  async #load(id: string): Promise<Classroom> {
    await this.#closing;
    const stored = await this.#archive.read(id);
    if (!stored) throw new HttpRefusal(404, NO_SUCH_GAME);
    const fail = (error: unknown) => {
      this.#onFault('A Summit game', error);
      this.close(id).catch(() => {});
    };
    const live = new LiveGame(stored, this.#archive, this.#clock, fail);
    const hall = await openHall<Ticket>({ arrive: (ticket, line) => live.arrive(ticket, line), fail });
    this.#unloadWhenIdle(id, live);
    return { live, hall };
  }

  #unloadWhenIdle(id: string, live: LiveGame): void {
    this.#clock.at(this.#clock.now() + UNLOAD_AFTER_MS, async () => {
      const current = await this.#open.get(id)?.catch(() => undefined);
      if (current?.live !== live) return;
      if (live.idleMs >= UNLOAD_AFTER_MS) this.close(id).catch(() => {});
      else this.#unloadWhenIdle(id, live);
    });
  }
}
