// A game that people are connected to: who is on which line, what each is owed, and whose time is up.
import { at } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { boardView } from '../../games/summit/rules/board-view.ts';
import type { Event } from '../../games/summit/rules/events.ts';
import { finalStandings, pupilView } from '../../games/summit/rules/pupil-view.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { replaced } from '../../messages/compiled/codes/rooms.ts';
import { tryAgain } from '../../platform/cluster/peers.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { nameOrRefuse } from '../../platform/names/names.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { Connection, Guest } from '../../platform/rooms/hall.ts';
import type { FromBoard } from '../protocol.ts';
import { gameTimeLeft } from '../rules/clock.ts';
import type { Command } from '../rules/commands.ts';
import type { Game, Pupil } from '../rules/lesson.ts';
import type { Archive, StoredGame } from './archive.ts';
import { newHandBack } from './hand-backs.ts';
import { type Audience, Journal } from './journal.ts';
import { Phone } from './phone.ts';
import { FROM_BOARD, FROM_PUPIL } from './schemas.ts';

export type Ticket = 'board' | { readonly pupil: number; readonly seat: string };

/** How often the board is brought up to date, and clocks are checked. */
const BEAT_MS = 100;

export const REMOVED = 'Your teacher has taken this climber out of the game.';
export const HANDED_OVER = 'This climber is no longer played from this device.';

export class LiveGame {
  readonly #journal: Journal;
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

  constructor(stored: StoredGame, archive: Archive, clock: Clock, owner: Omit<Audience, 'prepareNews'>) {
    this.#clock = clock;
    this.#lastVisit = clock.now();
    this.#journal = new Journal(stored, archive, clock, {
      ...owner,
      prepareNews: () => this.#prepareNews(),
      onHeld: (isHeld, diskError) => {
        owner.onHeld(isHeld, diskError);
        this.#tellAll((line) => line.send({ held: isHeld ? this.#journal.heldReason.text : null }));
      },
    });
    if (this.game.pupils.some((pupil) => pupil.isConnected)) this.#run({ type: 'restart' });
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

  get game(): Game {
    return this.#journal.game;
  }

  get isClosed(): boolean {
    return this.#journal.isClosed;
  }

  /** How long nobody has been connected. */
  get idleMs(): number {
    return this.#journal.isHeld ? 0 : this.#clock.now() - this.#lastVisit;
  }

  /** Resolves, with the pupils that it touched, once the command is stored. */
  async store(command: Command): Promise<readonly Pupil[]> {
    if (this.#journal.isHeld) throw new HttpRefusal(503, this.#journal.heldReason);
    const touched = this.#run(command);
    await this.stored();
    return touched;
  }

  /** Resolves once all that has happened is stored. */
  async stored(): Promise<void> {
    await this.#journal.flush();
    if (this.isClosed) throw tryAgain();
  }

  arrive(ticket: Ticket, line: Connection): Guest {
    if (this.#journal.isHeld) line.send({ held: this.#journal.heldReason.text });
    return ticket === 'board'
      ? this.#seatBoard(line)
      : this.#seatPupil(at(this.game.pupils, ticket.pupil), ticket.seat, line);
  }

  /** With no reason, everyone will try to come back. */
  close(reason?: string): Promise<void> {
    this.#stopBeat();
    this.#tellAll((line) => line.close(reason));
    return this.#journal.close();
  }

  #seatBoard(line: Connection): Guest {
    this.#boards.set(line, false);
    return {
      hear: (data) => {
        const command = FROM_BOARD.safeParse(data).data;
        if (command) this.#attempt(line, () => this.#obey(line, command), command.requestId);
        return command !== undefined;
      },
      depart: () => this.#boards.delete(line),
    };
  }

  #seatPupil(pupil: Pupil, seat: string, line: Connection): Guest {
    const { id } = pupil;
    if (pupil.isRemoved || pupil.seat !== seat) {
      line.close(pupil.isRemoved ? REMOVED : HANDED_OVER);
      return { hear: () => true, depart() {} };
    }
    this.#phones.get(pupil)?.disconnect();
    this.#hangUp(id, replaced.text);
    const phone = new Phone(pupil, line, {
      now: () => this.#journal.now(),
      run: (command) => this.#run(command),
    });
    this.#phones.set(pupil, phone);
    phone.alive();
    return {
      hear: (data) => {
        const sent = FROM_PUPIL.safeParse(data).data;
        if (!sent) return false;
        this.#attempt(line, () => {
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

  #attempt(line: Connection, act: () => void, requestId?: string): void {
    try {
      if (this.#journal.isHeld) throw new Refusal(say.held);
      act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { message, coded } = error;
      line.send({
        refused: message,
        ...(coded && { code: coded.code, values: coded.values }),
        ...(requestId && { requestId }),
      });
    }
  }

  #obey(line: Connection, command: FromBoard): void {
    const { requestId } = command;
    if (command.type === 'handBack') {
      const { code, handBack } = newHandBack();
      this.#run({ type: 'offerSeat', pupil: command.pupil, handBack });
      this.#replies.push([line, { handBack: [command.pupil, code] }]);
    } else if (requestId && this.game.requestIds.has(requestId)) void this.#journal.flush();
    else if (command.type === 'rename' && command.name !== undefined) {
      this.#run({ ...command, name: nameOrRefuse(command.name) });
    } else this.#run(command);
    if (requestId) this.#replies.push([line, { done: requestId }]);
  }

  #run(command: Command): readonly Pupil[] {
    const applied = this.#journal.submit(command);
    if (applied.refusal !== undefined) throw new Refusal(applied.coded ?? applied.refusal);
    for (const pupil of applied.touched) {
      this.#owed.add(pupil);
      this.#boardOwed.pupils.add(pupil);
    }
    this.#boardOwed.events.push(...applied.events);
    if (command.type === 'remove') this.#hangUp(command.pupil, REMOVED);
    if (command.type === 'reseat') {
      this.#phones.get(at(this.game.pupils, command.pupil))?.disconnect();
      this.#hangUp(command.pupil, HANDED_OVER);
    }
    return applied.touched;
  }

  #hangUp(id: number, reason: string): void {
    const pupil = at(this.game.pupils, id);
    this.#phones.get(pupil)?.line.close(reason);
    this.#phones.delete(pupil);
  }

  #beat(): void {
    const { game } = this;
    if (this.#phones.size + this.#boards.size > 0) this.#lastVisit = this.#clock.now();
    if (this.#journal.isHeld) return;
    const now = this.#journal.now();
    if (game.phase === 'climbing' && gameTimeLeft(game, now) === 0) this.#run({ type: 'timeUp' });
    for (const phone of this.#phones.values()) phone.checkClock();
    const { pupils, events } = this.#boardOwed;
    if (pupils.size + events.length === 0 && ![...this.#boards.values()].includes(false)) return;
    this.#boardOwed.isDue = true;
    void this.#journal.flush();
  }

  #prepareNews(): () => void {
    const { game } = this;
    const now = this.#journal.now();
    const news: [Connection, unknown][] = [];
    const standings = finalStandings(game);
    for (const pupil of this.#owed) {
      const line = this.#phones.get(pupil)?.line;
      if (line) news.push([line, pupilView(game, pupil, now, standings)]);
    }
    this.#owed.clear();
    const { pupils, events, isDue } = this.#boardOwed;
    for (const [line, hasWhole] of isDue ? this.#boards : []) {
      news.push([
        line,
        { ...(hasWhole ? boardView(game, now, pupils, events) : boardView(game, now)), isWhole: !hasWhole },
      ]);
      this.#boards.set(line, true);
    }
    if (isDue) this.#boardOwed = { pupils: new Set(), events: [], isDue: false };
    const replies = this.#replies.splice(0);
    return () => {
      for (const [line, view] of news) line.send({ view });
      for (const [line, reply] of replies) line.send(reply);
    };
  }

  #tellAll(tell: (line: Connection) => void): void {
    for (const { line } of this.#phones.values()) tell(line);
    for (const line of this.#boards.keys()) tell(line);
  }
}
