// Everything that can happen to a game. The accepted ones, with their times, are its log.
import type { Quest } from '../../games/summit/rules/events.ts';
import type { Options } from '../../games/summit/rules/options.ts';

export type Intent =
  /** `picks` are places in the options as shown; `typed` is for the kinds that have none. */
  | {
      readonly do: 'answer';
      readonly picks?: readonly number[] | undefined;
      readonly typed?: string | undefined;
    }
  | { readonly do: 'continue' }
  | { readonly do: 'shield'; readonly use: boolean }
  | { readonly do: 'fork'; readonly choice: 'left' | 'right' | 'compass' }
  | { readonly do: 'quest'; readonly quest: Quest }
  | { readonly do: 'slide'; readonly tile: number }
  | { readonly do: 'giveUp' }
  | { readonly do: 'tunnel'; readonly enter: boolean };

export type HostCommand =
  | { readonly type: 'start' | 'pause' | 'resume' | 'end' }
  | { readonly type: 'lock'; readonly isLocked: boolean }
  | { readonly type: 'options'; readonly options: Partial<Options> }
  | { readonly type: 'avalanche'; readonly centre: number }
  /** With no name, one is generated. */
  | { readonly type: 'rename'; readonly pupil: number; readonly name?: string | undefined }
  | { readonly type: 'remove'; readonly pupil: number }
  | { readonly type: 'team'; readonly pupil: number; readonly team: number };

export interface HandBack {
  readonly codeHash: string;
  /** By the calendar, since the game's clock stands still while nobody is there. */
  readonly expiresAt: number;
}

export type Command =
  | (HostCommand & { readonly requestId?: string | undefined })
  | { readonly type: 'join'; readonly name: string; readonly seat: string }
  | { readonly type: 'intent'; readonly pupil: number; readonly turn: number; readonly intent: Intent }
  /** `refundMs` is what the question's clock has run since the phone's last sign of life. */
  | {
      readonly type: 'connection';
      readonly pupil: number;
      readonly isConnected: boolean;
      readonly refundMs?: number;
    }
  | { readonly type: 'offerSeat'; readonly pupil: number; readonly handBack: HandBack }
  /** The host hands a climber to another device. */
  | { readonly type: 'reseat'; readonly pupil: number; readonly seat: string }
  /** A pupil's question has run out of time or, with no pupil, the game has. */
  | { readonly type: 'timeUp'; readonly pupil?: number }
  /** The server has come back, and nobody is connected yet. */
  | { readonly type: 'restart' };

/** `at` is in milliseconds on a clock that never goes back, and stands still while the server is down. */
export type Entry = readonly [at: number, command: Command];
