// One playing of a game by a class. The routes, the tables and the pages call it a game.

import { type Random, seededRandom } from '../../core/random.ts';
import type { Question, Response } from '../../questions/question.ts';
import type { HandBack } from './commands.ts';
import type { Deck } from './deck.ts';
import type { Event, Game, GameTypes, PaceName } from './game.ts';

/**
 * Raise it when a stored log would replay to another board, and keep the old rules for old logs. Version 1
 * reads typed answers in its own way, and looks for the end after every command, but never in a pause.
 */
export const RULES_VERSION = 2;

export const MOST_PUPILS = 2000;

/** With the log, all that a lesson is. The seed is secret: it holds the dice. */
export interface Setup<G extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly title: string;
  readonly questions: readonly Question[];
  readonly options: G['options'];
  /** A race, if absent. */
  readonly pace?: PaceName;
  /** When homework closes, in milliseconds since 1970. */
  readonly dueAt?: number;
}

export interface QuestionStep<G extends GameTypes = GameTypes> {
  readonly kind: 'question';
  readonly purpose: G['purpose'];
  readonly round: number;
  readonly question: number;
  /** As this pupil sees them. */
  readonly options: readonly string[];
  readonly wholeMs: number;
  leftMs: number;
  /** What has been given back to its clock, for cuts that were noticed late. */
  refundedMs: number;
}

interface FeedbackStep<G extends GameTypes = GameTypes> {
  readonly kind: 'feedback';
  readonly asked: QuestionStep<G>;
  /** Null when time ran out. */
  readonly response: Response | null;
  readonly wasRight: boolean;
  /** The pupil may go on from this time. */
  readonly restUntil: number;
  readonly events: readonly Event<G['happening']>[];
}

export type Step<G extends GameTypes = GameTypes> = QuestionStep<G> | FeedbackStep<G> | G['step'];

export const isQuestion = <G extends GameTypes>(step?: Step<G>): step is QuestionStep<G> =>
  step?.kind === 'question';
export const isFeedback = <G extends GameTypes>(step?: Step<G>): step is FeedbackStep<G> =>
  step?.kind === 'feedback';

export interface Tally {
  asked: number;
  right: number;
}

/** How one pupil has done on one question. */
export interface QuestionRecord extends Tally {
  /** Null when time ran out. */
  readonly first: Response | null;
  readonly wasFirstRight: boolean;
  /** Each different wrong answer, up to a few. */
  wrong: readonly Response[];
}

/** One question, put to the whole class at once. */
export interface Poll<G extends GameTypes = GameTypes> {
  readonly question: number;
  readonly options: readonly string[];
  stage: 'voting' | 'bars' | 'key';
  /** By pupil. */
  votes: Record<number, Response>;
  /** The first vote, once there is a second. */
  earlier: Record<number, Response> | null;
  /** What the key did to each pupil's game. */
  readonly events: Record<number, readonly Event<G['happening']>[]>;
}

export interface Pupil<G extends GameTypes = GameTypes> {
  /** Its place in `Lesson.pupils`. */
  readonly id: number;
  name: string;
  /** What proves that a device is this pupil's. The rules only keep it. */
  seat: string;
  /** The host's offer of this seat to another device. The rules only keep it. */
  handBack: HandBack | null;
  member: string | null;
  /** The game draws their figure by it. */
  readonly look: number;
  timeFactor: number;
  readonly isProxy: boolean;
  team: number | null;
  isConnected: boolean;
  isRemoved: boolean;
  /** 1 for the first to reach the game's goal. */
  arrival: number | null;
  /** What the pupil has yet to do; the first is on their screen. */
  readonly steps: Step<G>[];
  /** Goes up whenever that changes. An intent names the turn that it answers, so a repeat does nothing. */
  turn: number;
  /** When the present question's clock last started; null while it is stopped. */
  clockSince: number | null;
  readonly deck: Deck;
  /** By question. */
  readonly tallies: Record<number, QuestionRecord>;
  /** Their sum, so that a view costs no more late in a lesson. */
  readonly totals: Tally;
  /** How many questions they have had right at least once, and how many answers in a row. */
  mastered: number;
  inARow: number;
  readonly player: G['player'];
}

export interface Lesson<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  readonly state: G['state'];
  readonly pace: PaceName;
  poll: Poll<G> | null;
  /** Counts the votes that were opened, so that an answer that comes late is never taken for the next. */
  ballots: number;
  readonly discussed: number[];
  /** The rules only keep these two. */
  dueAt: number | null;
  sequel: string | null;
  readonly rulesVersion: number;
  readonly title: string;
  readonly questions: readonly Question[];
  readonly random: Random;
  options: G['options'];
  /** `climbing` is the released word for running, in any game. */
  phase: 'lobby' | 'climbing' | 'paused' | 'ended';
  isLocked: boolean;
  /** The time of the last command. */
  now: number;
  /** Playing time up to `now`. */
  playedMs: number;
  readonly pupils: Pupil<G>[];
  /** Those who have not been removed, and those of them who have finished. */
  headcount: number;
  finishers: number;
  /** Removed pupils count too. */
  arrivals: number;
  /** The names in use, each under its likeness, so that a join costs the same in any class. */
  readonly names: Map<string, string>;
  /** Of the host's commands, so that one that is sent again is carried out once. */
  readonly requestIds: Set<string>;
  eventCount: number;
  /** The latest events, oldest first. Replaying the log gives them all. */
  readonly feed: Event<G['happening']>[];
}

export const newLesson = <G extends GameTypes>(
  game: Game<G>,
  { seed, title, questions, options, pace = 'race', dueAt }: Setup<G>,
  rulesVersion = RULES_VERSION,
): Lesson<G> => ({
  game,
  state: game.start(),
  pace,
  poll: null,
  ballots: 0,
  discussed: [],
  dueAt: dueAt ?? null,
  sequel: null,
  rulesVersion,
  title,
  questions,
  random: seededRandom(game.id, seed),
  options,
  phase: pace === 'homework' ? 'climbing' : 'lobby',
  isLocked: false,
  now: 0,
  playedMs: 0,
  pupils: [],
  headcount: 0,
  finishers: 0,
  arrivals: 0,
  names: new Map(),
  requestIds: new Set(),
  eventCount: 0,
  feed: [],
});

export const presentPupils = ({ pupils }: Lesson): Pupil[] => pupils.filter((pupil) => !pupil.isRemoved);

export const isDone = ({ pace, options, questions }: Lesson, { arrival, mastered }: Pupil): boolean =>
  pace === 'homework' && (options.doneBy === 'each' ? mastered === questions.length : arrival !== null);
