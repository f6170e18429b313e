// A lesson that people are connected to: what each is owed, and whose time is up.

import { at } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { replaced } from '../../messages/compiled/codes/rooms.ts';
import type { Coded } from '../../messages/format.ts';
import { tryAgain } from '../../platform/cluster/peers.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { nameOrRefuse } from '../../platform/names/names.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { Connection, Guest } from '../../platform/rooms/hall.ts';
import type { BoardCommand, FromBoard, Requested } from '../protocol.ts';
import { lessonTimeLeft } from '../rules/clock.ts';
import type { LessonCommand } from '../rules/commands.ts';
import type { Event } from '../rules/game.ts';
import type { Lesson, Pupil } from '../rules/lesson.ts';
import { boardView, finalStandings, pupilView } from '../rules/views.ts';
import type { Archive, StoredLesson } from './archive.ts';
import { newHandBack } from './hand-backs.ts';
import { type Audience, Journal } from './journal.ts';
import { Phone } from './phone.ts';
import type { Schemas } from './schemas.ts';

export type Ticket = 'board' | { readonly pupil: number; readonly seat: string };

/** How often the board is brought up to date, and clocks are checked. */
const BEAT_MS = 100;

export class LiveLesson {
  readonly #journal: Journal;
  readonly #schemas: Schemas;
  readonly #clock: Clock;
  readonly #phones = new Map<Pupil, Phone>();
  /** With whether each has had its first, whole view. */
  readonly #boards = new Map<Connection, boolean>();
  readonly #owed = new Set<Pupil>();
  #boardOwed = { pupils: new Set<Pupil>(), events: [] as Event[], isDue: false };
  /** What may be said only once the commands before it are stored. */
  readonly #replies: [Connection, unknown][] = [];
  #stopBeat = () => {};
  #lastVisit: number;

  constructor(
    stored: StoredLesson,
    archive: Archive,
    schemas: Schemas,
    clock: Clock,
    owner: Omit<Audience, 'prepareNews'>,
  ) {
    this.#schemas = schemas;
    this.#clock = clock;
    this.#lastVisit = clock.now();
    this.#journal = new Journal(stored, archive, clock, {
      ...owner,
      prepareNews: () => this.#prepareNews(),
      onHeld: (isHeld, diskError) => {
        owner.onHeld(isHeld, diskError);
        this.#tellAll((connection) =>
          connection.send({ held: isHeld ? this.#journal.heldReason.text : null }),
        );
      },
    });
    if (this.lesson.pupils.some((pupil) => pupil.isConnected)) this.#run({ type: 'restart' });
    const beat = () => {
      this.#stopBeat = clock.at(clock.now() + BEAT_MS, beat);
      try {
        this.#beat();
      } catch (error) {
        owner.onFault(error);
      }
    };
    beat();
  }

  get lesson(): Lesson {
    return this.#journal.lesson;
  }

  get isClosed(): boolean {
    return this.#journal.isClosed;
  }

  /** How long nobody has been connected. */
  get idleMs(): number {
    return this.#journal.isHeld ? 0 : this.#clock.now() - this.#lastVisit;
  }

  /** Resolves once they are stored. */
  async store(...commands: LessonCommand[]): Promise<void> {
    if (this.#journal.isHeld) throw new HttpRefusal(503, this.#journal.heldReason);
    for (const command of commands) this.#run(command);
    await this.stored();
  }

  /** Resolves once all that has happened is stored. */
  async stored(): Promise<void> {
    await this.#journal.flush();
    if (this.isClosed) throw tryAgain();
  }

  arrive(ticket: Ticket, connection: Connection): Guest {
    if (this.#journal.isHeld) connection.send({ held: this.#journal.heldReason.text });
    return ticket === 'board'
      ? this.#seatBoard(connection)
      : this.#seatPupil(at(this.lesson.pupils, ticket.pupil), ticket.seat, connection);
  }

  /** With no reason, everyone will try to come back. */
  close(reason?: Coded): Promise<void> {
    this.#stopBeat();
    this.#tellAll((connection) => connection.close(reason));
    return this.#journal.close();
  }

  #seatBoard(connection: Connection): Guest {
    this.#boards.set(connection, false);
    return {
      hear: (data) => {
        const command = this.#schemas.fromBoard.safeParse(data).data;
        if (command) this.#attempt(connection, () => this.#obey(connection, command), command.requestId);
        return command !== undefined;
      },
      depart: () => this.#boards.delete(connection),
    };
  }

  #seatPupil(pupil: Pupil, seat: string, connection: Connection): Guest {
    const { id } = pupil;
    if (pupil.isRemoved || pupil.seat !== seat) {
      connection.close(pupil.isRemoved ? say.removed : say.handedOver);
      return { hear: () => true, depart() {} };
    }
    this.#phones.get(pupil)?.disconnect();
    this.#hangUp(id, replaced);
    const phone = new Phone(pupil, connection, {
      now: () => this.#journal.now(),
      run: (command) => this.#run(command),
    });
    this.#phones.set(pupil, phone);
    phone.alive();
    return {
      hear: (data) => {
        const sent = this.#schemas.fromPupil.safeParse(data).data;
        if (!sent) return false;
        this.#attempt(connection, () => {
          phone.beforeIntent();
          this.#run({ type: 'intent', pupil: id, ...sent });
        });
        return true;
      },
      alive: () => this.#phones.get(pupil) === phone && phone.alive(),
      depart: () => {
        if (this.#phones.get(pupil) !== phone) return;
        this.#phones.delete(pupil);
        phone.disconnect();
      },
    };
  }

  #attempt(connection: Connection, act: () => void, requestId?: string): void {
    try {
      if (this.#journal.isHeld) throw new Refusal(say.held);
      act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { message, coded } = error;
      connection.send({
        refused: message,
        ...(coded && { code: coded.code, values: coded.values }),
        ...(requestId && { requestId }),
      });
    }
  }

  #obey(connection: Connection, sent: FromBoard): void {
    // A command of the game's own matches no case here, and is run as it is.
    const command = sent as BoardCommand & Requested;
    const { requestId } = command;
    if (command.type === 'handBack') {
      const { code, handBack } = newHandBack();
      this.#run({ type: 'offerSeat', pupil: command.pupil, handBack });
      this.#replies.push([connection, { handBack: [command.pupil, code] }]);
    } else if (requestId && this.lesson.requestIds.has(requestId)) void this.#journal.flush();
    else if (command.type === 'rename' && command.name !== undefined) {
      this.#run({ ...command, name: nameOrRefuse(command.name) });
    } else if (command.type === 'addTeams')
      this.#run({ ...command, names: command.names.map((name) => nameOrRefuse(name)) });
    else this.#run(command);
    if (requestId) this.#replies.push([connection, { done: requestId }]);
  }

  #run(command: LessonCommand): void {
    const applied = this.#journal.submit(command);
    if (applied.refusal !== undefined) throw new Refusal(applied.refusal);
    for (const pupil of applied.touched) {
      this.#owed.add(pupil);
      this.#boardOwed.pupils.add(pupil);
    }
    this.#boardOwed.events.push(...applied.events);
    if (command.type === 'remove') this.#hangUp(command.pupil, say.removed);
    if (command.type === 'reseat') {
      this.#phones.get(at(this.lesson.pupils, command.pupil))?.disconnect();
      this.#hangUp(command.pupil, say.handedOver);
    }
  }

  #hangUp(id: number, reason: Coded): void {
    const pupil = at(this.lesson.pupils, id);
    this.#phones.get(pupil)?.connection.close(reason);
    this.#phones.delete(pupil);
  }

  #beat(): void {
    const { lesson } = this;
    if (this.#phones.size + this.#boards.size > 0) this.#lastVisit = this.#clock.now();
    if (this.#journal.isHeld) return;
    const now = this.#journal.now();
    if (lesson.phase === 'climbing' && lessonTimeLeft(lesson, now) === 0) this.#run({ type: 'timeUp' });
    if (lesson.phase !== 'ended' && Date.now() >= (lesson.dueAt ?? Number.POSITIVE_INFINITY))
      this.#run({ type: 'end' });
    for (const phone of this.#phones.values()) phone.checkClock(now);
    const { pupils, events } = this.#boardOwed;
    if (pupils.size + events.length === 0 && ![...this.#boards.values()].includes(false)) return;
    this.#boardOwed.isDue = true;
    void this.#journal.flush();
  }

  #prepareNews(): () => void {
    const { lesson } = this;
    const now = this.#journal.now();
    const news: [Connection, unknown][] = [];
    const standings = finalStandings(lesson);
    for (const pupil of this.#owed) {
      const connection = this.#phones.get(pupil)?.connection;
      if (connection) news.push([connection, pupilView(lesson, pupil, now, standings)]);
    }
    this.#owed.clear();
    const { pupils, events, isDue } = this.#boardOwed;
    for (const [connection, hasWhole] of isDue ? this.#boards : []) {
      const view = hasWhole ? boardView(lesson, now, pupils, events) : boardView(lesson, now);
      news.push([connection, { isWhole: !hasWhole, ...view }]);
      this.#boards.set(connection, true);
    }
    if (isDue) this.#boardOwed = { pupils: new Set(), events: [], isDue: false };
    const replies = this.#replies.splice(0);
    return () => {
      for (const [connection, view] of news) connection.send({ view });
      for (const [connection, reply] of replies) connection.send(reply);
    };
  }

  #tellAll(tell: (connection: Connection) => void): void {
    for (const { connection } of this.#phones.values()) tell(connection);
    for (const connection of this.#boards.keys()) tell(connection);
  }
}
