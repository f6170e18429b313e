// What the phones, the board and the server say to each other.

import type { Coded } from '../messages/format.ts';
import type { Listed } from './rules/class-list.ts';
import type { FromPupil, HostCommand, Intent } from './rules/commands.ts';
import type { GameTypes, PaceName } from './rules/game.ts';
import type { Marks } from './rules/marks.ts';
import type { LessonOptions } from './rules/options.ts';
import type { BoardView, PupilView } from './rules/views.ts';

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
export interface PupilListener<G extends GameTypes = GameTypes> extends Listener<PupilView<G>> {
  /** Called whenever they change, so that they can be kept for a reload. */
  pending?(intents: readonly PendingIntent[]): void;
}

/** An intent that is not yet acknowledged. `asked` is the view's: it names a question, whose turn may change. */
export interface PendingIntent extends FromPupil {
  readonly asked: number;
  /** The view's too, for a vote. */
  readonly ballot?: number | undefined;
}

/** It finds its way back by itself, and sends an unacknowledged intent again when the game can take it. */
export interface PupilLink<G extends GameTypes = GameTypes> {
  /** Keeps the seat, for a reload. */
  readonly token: string;
  send(turn: number, intent: Intent<G>): void;
  close(): void;
}

/** A newcomer who picks their own `newToken` can ask again with it, and still be one pupil. */
export type PupilEntry =
  | { readonly name: string; readonly newToken?: string; readonly look?: number | undefined }
  /** From their card. It also takes their seat back from another device. */
  | { readonly pupilCode: string; readonly newToken?: string; readonly look?: number | undefined }
  | { readonly token: string }
  /** From the host, for a pupil on another device. */
  | { readonly handBackCode: string; readonly newToken?: string };

/** What a phone learns from a code, before it asks for a name. */
export interface GameNotice {
  readonly code: string;
  readonly title: string;
  readonly generatedNames: boolean;
  readonly isOpen: boolean;
  /** Its pupils join by their own codes. */
  readonly hasClass: boolean;
}

/** What a pupil's own code shows them. */
export interface Desk {
  readonly name: string;
  readonly games: readonly (Pick<GameSummary, 'code' | 'title' | 'pace' | 'dueAt'> & {
    readonly isDone: boolean;
  })[];
}

/** The first view after each connection is whole, and the rest are updates. */
export interface BoardListener<G extends GameTypes = GameTypes>
  extends Listener<BoardView<G> & { readonly isWhole: boolean }> {
  /** The code lets one device take over the seat, once, for a few minutes. */
  handBack(pupil: number, code: string): void;
}

/** A command that was not acknowledged is sent again after a short cut, and is carried out once. */
export interface BoardLink<G extends GameTypes = GameTypes> {
  send(command: FromBoard<G>): void;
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
  readonly pace: PaceName;
  readonly classId: string | null;
  readonly setId: string | null;
  /** Of homework: when it closes, in ISO 8601, and how many have done it. */
  readonly dueAt: string | null;
  readonly done: number;
}

/** As a teacher's clock shows it, such as 2027-03-05T16:00, and the IANA name of their zone. */
export interface LocalTime {
  readonly local: string;
  readonly zone: string;
}

export interface NewGame {
  /** Without it, the questions of the game that this one comes `after`. */
  readonly setId?: string | undefined;
  /** The id of a game whose class, teams and phones it takes over. */
  readonly after?: string | undefined;
  readonly options?: Partial<LessonOptions> | undefined;
  readonly pace?: PaceName | undefined;
  readonly classId?: string | undefined;
  readonly due?: LocalTime | undefined;
}

export interface ClassSummary {
  readonly id: string;
  readonly name: string;
  readonly size: number;
}

/** A pupil on a class's list. */
export interface Member extends Listed {
  readonly id: string;
  readonly code: string;
  readonly timeFactor: number;
}

export interface ClassList {
  readonly id: string;
  readonly name: string;
  readonly members: readonly Member[];
}

/** Its games, newest first, each with its pupils' first tries. */
export interface ClassHistory extends ClassList {
  readonly games: readonly (GameSummary & Pick<Marks, 'members'>)[];
}

export interface Colleague {
  readonly id: string;
  readonly name: string;
  readonly isWithdrawn: boolean;
}

/** Where phones can reach the server. Empty when it listens on loopback alone and has no public address. */
export interface Reach {
  readonly urls: readonly string[];
  /** What pupils type after one of them, if not `join`. */
  readonly joinPath?: string;
  /** It was started by the launcher, so the page offers what a terminal would. */
  readonly isDesktop?: boolean;
}

/** Released when the classroom was part of Summit, as were the names of its tables and metrics. */
export const PUPIL_API = 'api/summit';
export const HOST_API = `${PUPIL_API}/host`;

export interface Admission {
  readonly token: string;
  readonly socket: string;
}

export type BoardCommand<G extends GameTypes = GameTypes> =
  HostCommand<G> | { readonly type: 'handBack'; readonly pupil: number };
export type Requested = { readonly requestId?: string | undefined };
export type FromBoard<G extends GameTypes = GameTypes> = (BoardCommand<G> | G['command']) & Requested;

export type FromServer<View> =
  | { readonly view: View }
  | {
      readonly refused: string;
      readonly code?: string;
      readonly values?: Coded['values'];
      readonly requestId?: string;
    }
  /** The board's command with this `requestId` is stored. */
  | { readonly done: string }
  /** Null when the game moves again. */
  | { readonly held: string | null }
  | { readonly handBack: readonly [pupil: number, code: string] };
