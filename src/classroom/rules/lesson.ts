import { type Random, seededRandom } from '../../core/random.ts';
import type { Event } from '../../games/summit/rules/events.ts';
import { SUMMIT_TILE } from '../../games/summit/rules/mountain.ts';
import type { Options } from '../../games/summit/rules/options.ts';
import { type AnswerReader, READER } from '../../questions/marking.ts';
import { READER_V1 } from '../../questions/marking-v1.ts';
import type { Question, Response } from '../../questions/question.ts';
import type { HandBack } from './commands.ts';
import type { Deck } from './deck.ts';

/**
 * Raise it when a stored log would replay to another board, and keep the old rules for old logs. Version 1
 * reads typed answers in its own way, and looks for the end after every command, but never in a pause.
 */
export const SUMMIT_RULES_VERSION = 2;

export const MOST_PUPILS = 2000;

/** With the log, all that a game is. The seed is secret: it holds the dice. */
export interface Setup {
  readonly seed: string;
  readonly title: string;
  readonly questions: readonly Question[];
  readonly options: Options;
}

/** Only a `climb` question starts an avalanche or touches a streak. */
export type Purpose = 'climb' | 'compass' | 'tunnel' | 'hermit' | 'forge';

export interface QuestionStep {
  readonly kind: 'question';
  readonly purpose: Purpose;
  readonly question: number;
  /** As this pupil sees them. */
  readonly options: readonly string[];
  /** Which of a side quest's questions it is, from 1. */
  readonly round: number;
  readonly wholeMs: number;
  leftMs: number;
  /** What has been given back to its clock, for cuts that were noticed late. */
  refundedMs: number;
}

interface FeedbackStep {
  readonly kind: 'feedback';
  readonly asked: QuestionStep;
  /** Null when time ran out. */
  readonly response: Response | null;
  readonly wasRight: boolean;
  /** The pupil may go on from this time. */
  readonly restUntil: number;
  readonly events: readonly Event[];
}

export type Step =
  | QuestionStep
  | FeedbackStep
  | { readonly kind: 'story'; readonly events: readonly Event[] }
  | { readonly kind: 'shield'; readonly centre: number; readonly to: number }
  | { readonly kind: 'fork' }
  | { readonly kind: 'quest' }
  | { readonly kind: 'puzzle'; tiles: readonly number[] }
  | { readonly kind: 'tunnel' };

export interface Tally {
  asked: number;
  right: number;
}

export interface Pupil {
  /** Its place in `Game.pupils`. */
  readonly id: number;
  name: string;
  /** What proves that a device is this pupil's. The rules only keep it. */
  seat: string;
  /** The host's offer of this seat to another device. The rules only keep it. */
  handBack: HandBack | null;
  team: number | null;
  isConnected: boolean;
  isRemoved: boolean;
  tile: number;
  /** 1 for the first at the summit. */
  arrival: number | null;
  /** What the pupil has yet to do; the first is on their screen. */
  readonly steps: Step[];
  /** Goes up whenever that changes. An intent names the turn that it answers, so a repeat does nothing. */
  turn: number;
  /** When the present question's clock last started; null while it is stopped. */
  clockSince: number | null;
  readonly deck: Deck;
  climbQuestions: number;
  streak: number;
  shield: 'none' | 'held' | 'used';
  compass: 'ahead' | 'held' | 'missed' | 'used';
  compassTile: number;
  /** Null once it has been met. */
  forkTile: number | null;
  tunnelOffers: number;
  tunnelJump: number;
  /** By question. */
  readonly tallies: Record<number, Tally>;
  /** Their sum, so that a view costs no more late in a lesson. */
  readonly totals: Tally;
  /** The last avalanche of the host's that swept this pupil, which has no step of its own. */
  swept: Event | null;
}

export interface Game {
  readonly rulesVersion: number;
  readonly title: string;
  readonly questions: readonly Question[];
  readonly random: Random;
  options: Options;
  phase: 'lobby' | 'climbing' | 'paused' | 'ended';
  isLocked: boolean;
  /** The time of the last command. */
  now: number;
  /** Climbing time up to `now`. */
  climbedMs: number;
  readonly pupils: Pupil[];
  /** How many stand on each tile, so that the leader and a rank cost the same in any class. */
  readonly crowd: number[];
  /** The names in use, each under its likeness, so that a join costs the same in any class. */
  readonly names: Map<string, string>;
  /** Of the host's commands, so that one that is sent again is carried out once. */
  readonly requestIds: Set<string>;
  arrivals: number;
  eventCount: number;
  /** The latest events, oldest first. Replaying the log gives them all. */
  readonly feed: Event[];
}

export function newGame(
  { seed, title, questions, options }: Setup,
  rulesVersion = SUMMIT_RULES_VERSION,
): Game {
  return {
    rulesVersion,
    title,
    questions,
    random: seededRandom('summit', seed),
    options,
    phase: 'lobby',
    isLocked: false,
    now: 0,
    climbedMs: 0,
    pupils: [],
    crowd: Array<number>(SUMMIT_TILE + 1).fill(0),
    names: new Map(),
    requestIds: new Set(),
    arrivals: 0,
    eventCount: 0,
    feed: [],
  };
}

export const readerOf = ({ rulesVersion }: Game): AnswerReader => (rulesVersion === 1 ? READER_V1 : READER);

export const presentPupils = (game: Game): Pupil[] => game.pupils.filter((pupil) => !pupil.isRemoved);

export const headcount = (game: Game, fromTile = 0): number =>
  game.crowd.reduce((sum, count, tile) => (tile >= fromTile ? sum + count : sum), 0);

export const leadingTile = (game: Game): number => game.crowd.findLastIndex((count) => count > 0);
