// What the phones, the board and the server say to each other.
import type { BoardView } from '../games/summit/rules/board-view.ts';
import type { PupilView } from '../games/summit/rules/pupil-view.ts';
import type { HostCommand, Intent } from './rules/commands.ts';

/** `held` means that the server cannot store anything just now; the game stands still and loses nothing. */
export type LinkStatus =
  | { readonly state: 'connected' | 'reconnecting' }
  | { readonly state: 'held' | 'closed'; readonly reason: string };

interface Listener<View> {
  view(view: View): void;
  /** Something that was sent was refused, and nothing changed. */
  refused(reason: string, code?: string): void;
  status(status: LinkStatus): void;
}

/** Each view comes after all that it shows is stored, so a view with a later turn acknowledges an intent. */
export interface PupilListener extends Listener<PupilView> {
  /** Called whenever they change, so that they can be kept for a reload. */
  pending?(intents: readonly PendingIntent[]): void;
}

/** An intent that is not yet acknowledged. `asked` is the view's: it names a question, whose turn may change. */
export interface PendingIntent extends FromPupil {
  readonly asked: number;
}

/** It finds its way back by itself, and sends an unacknowledged intent again when the game can take it. */
export interface PupilLink {
  /** Keeps the seat, for a reload. */
  readonly token: string;
  send(turn: number, intent: Intent): void;
  close(): void;
}

/** A newcomer who picks their own `newToken` can ask again with it, and still be one climber. */
export type PupilEntry =
  | { readonly name: string; readonly newToken?: string }
  | { readonly token: string }
  /** From the host, for a pupil on another device. */
  | { readonly handBackCode: string; readonly newToken?: string };

/** What a phone learns from a code, before it asks for a name. */
export interface GameNotice {
  readonly code: string;
  readonly title: string;
  readonly generatedNames: boolean;
  readonly isOpen: boolean;
}

/** The first view after each connection is whole, and the rest are updates. */
export interface BoardListener extends Listener<BoardView & { readonly isWhole: boolean }> {
  /** The code lets one device take over the climber, once, for a few minutes. */
  handBack(pupil: number, code: string): void;
}

/** A command that was not acknowledged is sent again after a short cut, and is carried out once. */
export interface BoardLink {
  send(command: HostCommand | { readonly type: 'handBack'; readonly pupil: number }): void;
  close(): void;
}

/** A row of the host's list of games. */
export interface GameSummary {
  readonly id: string;
  readonly code: string;
  readonly title: string;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly isEnded: boolean;
  readonly pupils: number;
}

/** Where phones can reach the server. Empty when it listens on loopback alone and has no public address. */
export interface Reach {
  readonly urls: readonly string[];
}

export const PUPIL_API = 'api/summit';
export const HOST_API = `${PUPIL_API}/host`;

export interface Admission {
  readonly token: string;
  readonly socket: string;
}

export type FromPupil = { readonly turn: number; readonly intent: Intent };

export type FromBoard = Parameters<BoardLink['send']>[0] & { readonly requestId?: string | undefined };

export type FromServer<View> =
  | { readonly view: View }
  | { readonly refused: string; readonly code?: string; readonly requestId?: string }
  /** The board's command with this `requestId` is stored. */
  | { readonly done: string }
  /** Null when the game moves again. */
  | { readonly held: string | null }
  | { readonly handBack: readonly [pupil: number, code: string] };
