// A pupil's connection. A cut is always noticed late, so what their clock has run since the phone's last sign
// of life is given back, and time is up only once the phone is known to have been there at the end.
import type { Connection } from '../../platform/rooms/hall.ts';
import { openQuestion, refundable, timeLeft } from '../rules/clock.ts';
import type { LessonCommand } from '../rules/commands.ts';
import type { Pupil, QuestionStep } from '../rules/lesson.ts';

/** A phone that leaves a ping unanswered for this long counts as away, though its socket stays open. */
const SILENCE_MS = 1000;

interface Referee {
  now(): number;
  run(command: LessonCommand): void;
}

export class Phone {
  readonly connection: Connection;
  readonly #pupil: Pupil;
  readonly #referee: Referee;
  /** The question's clock at the last sign of life. */
  #lastSign: { readonly question: QuestionStep; readonly leftMs: number } | undefined;

  constructor(pupil: Pupil, connection: Connection, referee: Referee) {
    this.connection = connection;
    this.#pupil = pupil;
    this.#referee = referee;
  }

  alive(): void {
    this.#connect();
    const question = openQuestion(this.#pupil);
    this.#lastSign = question && { question, leftMs: this.#timeLeft() ?? question.leftMs };
  }

  /** An intent that ends a silence may have been sent at its start, when there was still time. */
  beforeIntent(): void {
    if (this.#timeLeft() === 0) this.disconnect();
    this.#connect();
  }

  disconnect(): void {
    if (!this.#pupil.isConnected) return;
    const refundMs = this.#refundMs();
    this.#referee.run({ type: 'connection', pupil: this.#pupil.id, isConnected: false, refundMs });
  }

  checkClock(now: number): void {
    const leftMs = timeLeft(this.#pupil, now);
    const isSilent = this.connection.unansweredMs() >= SILENCE_MS;
    if (leftMs !== 0 && !isSilent) return;
    const isOwed = this.#refundMs() > 0;
    if (leftMs === 0 && !isOwed) this.#referee.run({ type: 'timeUp', pupil: this.#pupil.id });
    else if (isSilent && (isOwed || leftMs !== undefined)) this.disconnect();
    else if (leftMs === 0) this.connection.probe();
  }

  #connect(): void {
    if (!this.#pupil.isConnected)
      this.#referee.run({ type: 'connection', pupil: this.#pupil.id, isConnected: true });
  }

  #timeLeft(): number | undefined {
    return timeLeft(this.#pupil, this.#referee.now());
  }

  #refundMs(): number {
    const question = openQuestion(this.#pupil);
    if (!question) return 0;
    const leftThen = this.#lastSign?.question === question ? this.#lastSign.leftMs : question.wholeMs;
    return refundable(question, leftThen - (this.#timeLeft() ?? question.leftMs));
  }
}
