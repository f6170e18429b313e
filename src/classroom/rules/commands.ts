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
  | { readonly type: 'team'; readonly pupil: number; readonly team: number }
  | { readonly type: 'time'; readonly pupil: number; readonly timeFactor: number }
  /** Stops a race, and puts its most missed question to the class. */
  | { readonly type: 'discuss' }
  | { readonly type: 'poll'; readonly go: PollMove }
  /** With no phones: teams for which the host votes. */
  | { readonly type: 'addTeams'; readonly names: readonly string[] }
  | { readonly type: 'vote'; readonly pupil: number; readonly answer: Answer };

/** Show how the class voted, vote once more, show the key, and go on. */
export type PollMove = 'bars' | 'again' | 'key' | 'next';

/** What a pupil may bring to a lesson. */
interface Belongings {
  /** Their id in the teacher's class. */
  readonly member?: string | undefined;
  /** The figure that they chose. */
  readonly look?: number | undefined;
  readonly timeFactor?: number | undefined;
  readonly team?: number | null;
  /** A team with no phone. */
  readonly isProxy?: boolean | undefined;
}

export interface HandBack {
  readonly codeHash: string;
  /** By the calendar, since the lesson's clock stands still while nobody is there. */
  readonly expiresAt: number;
}

export type LessonCommand =
  | (HostCommand & { readonly requestId?: string | undefined })
  /** A name that `isListed` is the teacher's, and is never replaced by a generated one. */
  | ({
      readonly type: 'join';
      readonly name: string;
      readonly seat: string;
      readonly isListed?: true;
    } & Belongings)
  /** A guest proves to be this pupil of the class. */
  | { readonly type: 'tie'; readonly pupil: number; readonly member: string }
  /** By the calendar. It opens homework that has closed. */
  | { readonly type: 'due'; readonly dueAt: number }
  /** The class goes on to the lesson with this code. */
  | { readonly type: 'sequel'; readonly code: string }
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
