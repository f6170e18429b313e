// A pupil's intents, kept until a view shows that they were taken. An answer outlives a cut, a pause, and
// whatever breaks in on its question, and is sent when the question is on the screen again.

import * as say from '../messages/compiled/codes/lesson.ts';
import type { PendingIntent } from './protocol.ts';
import type { FromPupil } from './rules/commands.ts';
import type { PupilView } from './rules/views.ts';

const isAnswer = ({ intent }: FromPupil) => intent.do === 'answer';

/** Whether it is the reply to what the view shows, or would show but for a pause. */
export const isReplyTo = ({ prompt, ballot }: PupilView, sent: PendingIntent): boolean =>
  !prompt || (prompt.kind === 'question' ? isAnswer(sent) && sent.ballot === ballot : !isAnswer(sent));

interface Ends {
  transmit(message: FromPupil): void;
  onChange(pending: readonly PendingIntent[]): void;
}

export class Outbox {
  readonly #ends: Ends;
  #pending: readonly PendingIntent[];
  #view: PupilView | undefined;
  #inFlight: { readonly turn: number; readonly sent: PendingIntent } | undefined;

  constructor(pending: readonly PendingIntent[], ends: Ends) {
    this.#pending = pending;
    this.#ends = ends;
  }

  send({ turn, intent }: FromPupil): void {
    if (turn === this.#view?.turn) {
      const sent = { turn, intent, asked: this.#view.asked, ballot: this.#view.ballot };
      this.#inFlight = { turn, sent };
      this.#keep([
        ...this.#pending.filter(
          (other) => isAnswer(other) !== isAnswer(sent) || other.ballot !== sent.ballot,
        ),
        sent,
      ]);
    }
    this.#ends.transmit({ turn, intent });
  }

  see(view: PupilView): void {
    function isOpen(sent: PendingIntent): boolean {
      if (view.phase === 'ended') return false;
      if (sent.ballot !== undefined)
        return sent.ballot === view.ballot || (!view.prompt && view.pace === 'together');
      return isAnswer(sent) ? sent.asked === view.asked : sent.turn === view.turn;
    }
    this.#view = view;
    if (!this.#pending.every(isOpen)) this.#keep(this.#pending.filter(isOpen));
    this.resend();
  }

  /** Sends what the screen is waiting for, unless it is on its way. */
  resend(): void {
    const view = this.#view;
    if (!view?.prompt || this.#inFlight?.turn === view.turn) return;
    const sent = this.#pending.find((each) => isReplyTo(view, each));
    this.#inFlight = sent && { turn: view.turn, sent };
    if (sent) this.#ends.transmit({ turn: view.turn, intent: sent.intent });
  }

  lost(): void {
    this.#inFlight = undefined;
  }

  /** Returns whether the refusal only puts the intent off. */
  refused(code: string | undefined): boolean {
    const sent = this.#inFlight?.sent;
    const isPutOff = code === say.paused.code || code === say.held.code;
    const isOvertaken = code === say.outOfTurn.code && sent && isAnswer(sent);
    if (sent && !isPutOff && !isOvertaken) this.#keep(this.#pending.filter((other) => other !== sent));
    this.#inFlight = undefined;
    return isPutOff && sent !== undefined;
  }

  #keep(pending: readonly PendingIntent[]): void {
    this.#pending = pending;
    this.#ends.onChange(pending);
  }
}
