// Applies commands and stores them in groups. Nothing that a command did is told until it is stored.

import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import { diskFault } from '../../platform/storage/engine.ts';
import { type Applied, apply } from '../rules/apply.ts';
import type { Command, Entry } from '../rules/commands.ts';
import type { Lesson } from '../rules/lesson.ts';
import { type Archive, type Headline, headlineOf, type StoredLesson } from './archive.ts';
import type { LogEnd } from './log-writer.ts';

const RETRY_MS = 1000;
/** A database that hangs holds the game too, so that nobody's time runs out meanwhile. */
const PATIENCE_MS = 2000;

export interface Audience {
  /** Called as a group is closed. What it returns is called once that group is stored. */
  prepareNews(): () => void;
  /** Called again if the disk proves to be the cause, with its error. */
  onHeld(isHeld: boolean, diskError?: unknown): void;
  onFault(error: unknown): void;
  /** Another process has the game. Nothing more is stored or told. */
  onDeposed(): void;
}

export class Journal {
  readonly lesson: Lesson;
  readonly #id: string;
  readonly #archive: Archive;
  readonly #clock: Clock;
  readonly #audience: Audience;
  /** The game's clock is the server's less this, so time that the server was down or held never counts. */
  #offset: number;
  #heldAt: number | undefined;
  #isDiskAtFault = false;
  #end: LogEnd;
  #headline = '';
  #waiting: Entry[] = [];
  #next: Promise<void> | undefined;
  #last: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor({ id, lesson, end }: StoredLesson, archive: Archive, clock: Clock, audience: Audience) {
    this.lesson = lesson;
    this.#id = id;
    this.#archive = archive;
    this.#clock = clock;
    this.#audience = audience;
    this.#offset = clock.now() - this.lesson.now;
    this.#end = end;
  }

  get isHeld(): boolean {
    return this.#heldAt !== undefined;
  }

  /** Why the game stands still, for those who play it. */
  get heldReason(): Coded {
    return this.#isDiskAtFault ? say.heldByDisk : say.held;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  now(): number {
    return (this.#heldAt ?? this.#clock.now()) - this.#offset;
  }

  submit(command: Command): Applied {
    const entry: Entry = [this.now(), command];
    const applied = apply(this.lesson, entry);
    if (applied.refusal === undefined) {
      this.#waiting.push(entry);
      void this.flush();
    }
    return applied;
  }

  /** Resolves when all that has been submitted is stored and told. */
  flush(): Promise<void> {
    this.#next ??= this.#last
      // Whatever else arrives in this turn of the event loop shares the batch.
      .then(() => new Promise((resolve) => setImmediate(resolve)))
      .then(() => this.#storeGroup())
      .catch(this.#audience.onFault);
    this.#last = this.#next;
    return this.#next;
  }

  /** Stores no more. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#last;
  }

  async #storeGroup(): Promise<void> {
    const entries = this.#waiting;
    this.#waiting = [];
    this.#next = undefined;
    const tell = this.#audience.prepareNews();
    const headline = this.#changedHeadline(entries);
    while (entries.length > 0 && !this.#isClosed && !(await this.#tryToStore(entries, headline))) {
      await new Promise<void>((resolve) => this.#clock.at(this.#clock.now() + RETRY_MS, resolve));
    }
    if (!this.#isClosed) tell();
  }

  #changedHeadline(entries: readonly Entry[]): Headline | undefined {
    const headline = headlineOf(this.lesson);
    const text = JSON.stringify(headline);
    if (entries.length === 0 || text === this.#headline) return undefined;
    this.#headline = text;
    return headline;
  }

  async #tryToStore(entries: readonly Entry[], headline: Headline | undefined): Promise<boolean> {
    const stopWaiting = this.#clock.at(this.#clock.now() + PATIENCE_MS, () => this.#hold(true));
    let failure: unknown;
    const isOurs = await this.#archive.append(this.#id, this.#end, entries, headline).catch((error) => {
      failure = error;
      return undefined;
    });
    stopWaiting();
    this.#hold(isOurs === undefined, diskFault(failure) && failure);
    if (isOurs) this.#end = { length: this.#end.length + entries.length, last: this.#end.length };
    else if (isOurs === false && !this.#isClosed) {
      this.#isClosed = true;
      this.#audience.onDeposed();
    }
    return !this.isHeld;
  }

  #hold(isHeld: boolean, diskError?: unknown): void {
    if (isHeld === this.isHeld && (!diskError || this.#isDiskAtFault)) return;
    this.#isDiskAtFault = Boolean(diskError);
    if (this.#heldAt !== undefined) this.#offset += this.#clock.now() - this.#heldAt;
    this.#heldAt = isHeld ? this.#clock.now() : undefined;
    if (!this.#isClosed) this.#audience.onHeld(isHeld, diskError);
  }
}
