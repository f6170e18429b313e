// The seam. A game says what an answer does and how that looks; it never sees a seat, a clock or a mark.
import type { Random } from '../../core/random.ts';
import type { Coded } from '../../messages/format.ts';
import type { LessonOptions } from './options.ts';

/** The classroom stores these and passes them on, and reads no more of them than is written here. */
export interface GameTypes {
  readonly options: LessonOptions;
  /** What the whole class shares, and what each pupil has. Both are plain data. */
  readonly state: unknown;
  readonly player: unknown;
  /** Why a question is asked. */
  readonly purpose: string;
  /** The game's own screens on a phone, which are shown as they are, and what a pupil may do on them. */
  readonly step: { readonly kind: string };
  readonly intent: { readonly do: string };
  /** What the host may do to the game. */
  readonly command: { readonly type: string };
  /** All that the feed may hold: a `LessonHappening` or one of the game's own. */
  readonly happening: { readonly type: string };
  /** The fields that the game adds to a pupil's view, and to their row on the board. */
  readonly phoneView: object;
  readonly boardRow: object;
}

export type LessonHappening<Option = string> =
  | { readonly type: 'joined' | 'renamed' | 'removed' | 'handedBack'; readonly pupil: number }
  | { readonly type: 'started' | 'paused' | 'resumed' | 'ended' | 'locked' | 'unlocked' | 'discussed' }
  | { readonly type: 'optionsChanged'; readonly changed: readonly Option[] };

/** `id` counts from 1, and `atMs` is playing time. */
export type Event<Happening = GameTypes['happening']> = Happening & {
  readonly id: number;
  readonly atMs: number;
};

/** Each alone against the others, the whole class on one question, or each alone in their own time. */
export const PACE_NAMES = ['race', 'together', 'homework'] as const;
export type PaceName = (typeof PACE_NAMES)[number];

/** A refusal, or the work to do. Nothing may change before that work is called. */
export type Plan = Coded | (() => void);

/** What a game may see and do during one command. A pupil is named by their `id`. */
export interface Classroom<G extends GameTypes = GameTypes> {
  readonly state: G['state'];
  readonly options: G['options'];
  readonly pace: PaceName;
  readonly questionCount: number;
  readonly isRunning: boolean;
  /** Also deals names, decks and options, so a draw that is added or moved changes how stored logs replay. */
  readonly random: Random;
  /** Those of this command so far. */
  readonly events: readonly Event<G['happening']>[];
  players(): G['player'][];
  /** What the pupil has yet to do; the first is on their screen. */
  steps(id: number): (G['step'] | { readonly kind: 'question' | 'feedback' })[];
  /** Adds a question to those steps. `round` counts a run of questions with one purpose, from 1. */
  ask(id: number, purpose: G['purpose'], round?: number): void;
  /** For a pupil whom the command does not name: redraws their phone, and shows `step` before all else. */
  interrupt(id: number, step?: G['step']): void;
  /** The pupil has reached the game's goal. Returns 1 for the first to do so. */
  finish(id: number): number;
  announce(happening: G['happening']): void;
  setOptions(options: G['options']): void;
}

export interface Game<G extends GameTypes = GameTypes> {
  /** Part of the seed. */
  readonly id: string;
  /** Of a question that is asked because a pupil has nothing else to do. */
  readonly usualPurpose: G['purpose'];
  /** Events of these types are too many to keep in the feed. */
  readonly routineEvents: readonly string[];
  readonly options: {
    readonly defaults: G['options'];
    faultIn(options: G['options']): Coded | undefined;
    changed?(classroom: Classroom<G>): void;
    /** What a new lesson of that pace must have. */
    readonly byPace?: Partial<Record<PaceName, Partial<G['options']>>>;
  };
  start(): G['state'];
  join(classroom: Classroom<G>, id: number): G['player'];
  leave?(classroom: Classroom<G>, player: G['player']): void;
  /**
   * Returns how many milliseconds the pupil must wait before going on. At the pace `together`, `round` is the
   * question's number, and the game may ask nothing and show no step of its own.
   */
  answered(classroom: Classroom<G>, player: G['player'], answer: Answered<G>): number;
  /** On one of the game's own steps, which stays on the screen until the game shifts it. */
  act?(classroom: Classroom<G>, player: G['player'], step: G['step'], intent: G['intent']): Plan;
  /** The class has talked a question over, and most of it is now right. */
  reward?(classroom: Classroom<G>): void;
  command?(classroom: Classroom<G>, command: G['command']): Plan;
  /** `ahead` counts those with more points. Pupils who have finished rank by when they did. */
  standing(state: G['state'], player: G['player']): { readonly points: number; readonly ahead: number };
  readonly views: {
    phone(state: G['state'], player: G['player'], options: G['options']): G['phoneView'];
    boardRow(player: G['player']): G['boardRow'];
  };
}

interface Answered<G extends GameTypes> {
  readonly purpose: G['purpose'];
  readonly round: number;
  readonly wasRight: boolean;
}
