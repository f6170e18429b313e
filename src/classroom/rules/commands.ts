// Everything that can happen to a lesson. The accepted ones, with their times, are its log.
import type { GameTypes } from './game.ts';

/** `picks` are places in the options as shown; `typed` is for the kinds that have none. */
export interface Answer {
  readonly do: 'answer';
  readonly picks?: readonly number[] | undefined;
  readonly typed?: string | undefined;
}

export type Intent<G extends GameTypes = GameTypes> = Answer | { readonly do: 'continue' } | G['intent'];

export const isAnswer = (intent: Intent): intent is Answer => intent.do === 'answer';

export interface FromPupil<G extends GameTypes = GameTypes> {
  readonly turn: number;
  readonly intent: Intent<G>;
}

export type HostCommand<G extends GameTypes = GameTypes> =
  | { readonly type: 'start' | 'pause' | 'resume' | 'end' }
  | { readonly type: 'lock'; readonly isLocked: boolean }
  | { readonly type: 'options'; readonly options: Partial<G['options']> }
  /** With no name, one is generated. */
  | { readonly type: 'rename'; readonly pupil: number; readonly name?: string | undefined }
  | { readonly type: 'remove'; readonly pupil: number }
  | { readonly type: 'team'; readonly pupil: number; readonly team: number };

export interface HandBack {
  readonly codeHash: string;
  /** By the calendar, since the lesson's clock stands still while nobody is there. */
  readonly expiresAt: number;
}

export type LessonCommand =
  | (HostCommand & { readonly requestId?: string | undefined })
  | { readonly type: 'join'; readonly name: string; readonly seat: string }
  | ({ readonly type: 'intent'; readonly pupil: number } & FromPupil)
  /** `refundMs` is what the question's clock has run since the phone's last sign of life. */
  | {
      readonly type: 'connection';
      readonly pupil: number;
      readonly isConnected: boolean;
      readonly refundMs?: number;
    }
  | { readonly type: 'offerSeat'; readonly pupil: number; readonly handBack: HandBack }
  /** The host hands a seat to another device. */
  | { readonly type: 'reseat'; readonly pupil: number; readonly seat: string }
  /** A pupil's question has run out of time or, with no pupil, the lesson has. */
  | { readonly type: 'timeUp'; readonly pupil?: number }
  /** The server has come back, and nobody is connected yet. */
  | { readonly type: 'restart' };

export type Command = LessonCommand | GameTypes['command'];

/** `at` is in milliseconds on a clock that never goes back, and stands still while the server is down. */
export type Entry = readonly [at: number, command: Command];
