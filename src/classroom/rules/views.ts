// The one place that decides what a phone and the board may see.
import { at } from '../../core/lists.ts';
import type { QuestionKind, Response } from '../../questions/question.ts';
import { lessonTimeLeft, playingTime, timeLeft } from './clock.ts';
import type { Event, GameTypes } from './game.ts';
import {
  isFeedback,
  isQuestion,
  type Lesson,
  type Pupil,
  type QuestionStep,
  type Step,
  type Tally,
} from './lesson.ts';
import { placedPupils, placeOf, type TeamStanding, teamStandings } from './standings.ts';

export interface Asked<G extends GameTypes = GameTypes> {
  readonly purpose: G['purpose'];
  readonly round: number;
  readonly kind: QuestionKind;
  readonly text: string;
  readonly prompts?: readonly string[];
  readonly options: readonly string[];
  readonly picture?: string | undefined;
}

export interface QuestionPrompt<G extends GameTypes = GameTypes> {
  readonly kind: 'question';
  readonly asked: Asked<G>;
  /** Null with time limits off. */
  readonly time: { readonly leftMs: number; readonly wholeMs: number } | null;
}

export interface FeedbackPrompt<G extends GameTypes = GameTypes> {
  readonly kind: 'feedback';
  readonly asked: Asked<G>;
  /** Null when time ran out. */
  readonly response: Response | null;
  readonly wasRight: boolean;
  readonly correct: readonly string[];
  readonly tolerance?: number | undefined;
  readonly explanation?: string | undefined;
  readonly restMs: number;
  readonly events: readonly Event<G['happening']>[];
}

export type Prompt<G extends GameTypes = GameTypes> = QuestionPrompt<G> | FeedbackPrompt<G> | G['step'];

export const isQuestionPrompt = (prompt: Prompt): prompt is QuestionPrompt => prompt.kind === 'question';
export const isFeedbackPrompt = (prompt: Prompt): prompt is FeedbackPrompt => prompt.kind === 'feedback';

interface LessonView {
  readonly title: string;
  readonly phase: Lesson['phase'];
  readonly gameLeftMs?: number | undefined;
}

/** No key is in it until the pupil's answer is in, and nothing in it grows with the class. */
export type PupilView<G extends GameTypes = GameTypes> = LessonView &
  Readonly<Tally & Pick<Pupil, 'id' | 'name' | 'team' | 'turn'>> &
  G['phoneView'] & {
    /** Null unless the lesson is running, so that a pause is no free thinking time. */
    readonly prompt: Prompt<G> | null;
    /** Equals share a place. */
    readonly place: number;
    /** Once a team game has ended. */
    readonly teamPlace: number | null;
    /** The headcount, under its released name. */
    readonly climbers: number;
  };

/** A removed pupil's is kept, so that old events still have a name. */
export type BoardRow<G extends GameTypes = GameTypes> = G['boardRow'] &
  Readonly<
    Pick<Pupil, 'id' | 'name' | 'team' | 'arrival' | 'isConnected' | 'isRemoved'> & { points: number }
  >;

/** It may be on a projector, so it holds no question and no seat. */
export interface BoardView<G extends GameTypes = GameTypes> extends LessonView {
  readonly rulesVersion: number;
  readonly questionCount: number;
  readonly isLocked: boolean;
  readonly options: G['options'];
  /** Playing time, under its released name. */
  readonly climbedMs: number;
  /** All pupils at first; in an update, those that changed. */
  readonly climbers: readonly BoardRow<G>[];
  /** The latest at first; in an update, those that are new. */
  readonly events: readonly Event<G['happening']>[];
}

function askedOf(lesson: Lesson, { question, purpose, round, options }: QuestionStep): Asked {
  const { kind, text, prompts, picture } = at(lesson.questions, question);
  return { purpose, round, kind, text, options, picture, ...(prompts && { prompts }) };
}

function promptOf(lesson: Lesson, pupil: Pupil, step: Step, now: number): Prompt {
  if (isQuestion(step)) {
    const time = { leftMs: timeLeft(pupil, now) ?? step.leftMs, wholeMs: step.wholeMs };
    return { kind: 'question', asked: askedOf(lesson, step), time: lesson.options.timeLimits ? time : null };
  }
  if (!isFeedback(step)) return { ...step };
  const { kind, response, wasRight, events } = step;
  const { correct, tolerance, explanation } = at(lesson.questions, step.asked.question);
  const restMs = Math.max(0, step.restUntil - now);
  const asked = askedOf(lesson, step.asked);
  return { kind, asked, response, wasRight, correct, tolerance, explanation, restMs, events };
}

/** None until the lesson has ended. */
export const finalStandings = (lesson: Lesson): TeamStanding[] =>
  lesson.phase === 'ended' ? teamStandings(placedPupils(lesson), lesson.options.teams) : [];

function teamPlaceOf(standings: readonly TeamStanding[], { team }: Pupil): number | null {
  const own = standings.find((standing) => standing.team === team);
  return own ? standings.filter(({ meanPoints }) => meanPoints > own.meanPoints).length + 1 : null;
}

/** The views of a whole class should share one `standings`. */
export function pupilView(
  lesson: Lesson,
  pupil: Pupil,
  now: number,
  standings = finalStandings(lesson),
): PupilView {
  const { title, phase, game, state, options } = lesson;
  const { id, name, team, turn, steps, totals, player } = pupil;
  const view = {
    title,
    phase,
    gameLeftMs: lessonTimeLeft(lesson, now),
    id,
    name,
    team,
    turn,
    prompt: steps[0] && phase === 'climbing' ? promptOf(lesson, pupil, steps[0], now) : null,
    place: placeOf(lesson, pupil),
    teamPlace: teamPlaceOf(standings, pupil),
    climbers: lesson.headcount,
    asked: totals.asked,
    right: totals.right,
  };
  return Object.assign(view, game.views.phone(state, player, options));
}

function boardRow({ game, state }: Lesson, pupil: Pupil): BoardRow {
  const { id, name, team, arrival, isConnected, isRemoved, player } = pupil;
  const { points } = game.standing(state, player);
  return { id, name, team, arrival, isConnected, isRemoved, points, ...game.views.boardRow(player) };
}

export function boardView(
  lesson: Lesson,
  now: number,
  pupils: Iterable<Pupil> = lesson.pupils,
  events: readonly Event[] = lesson.feed,
): BoardView {
  const { title, phase, rulesVersion, isLocked, options } = lesson;
  return {
    title,
    phase,
    gameLeftMs: lessonTimeLeft(lesson, now),
    rulesVersion,
    questionCount: lesson.questions.length,
    isLocked,
    options,
    climbedMs: playingTime(lesson, now),
    climbers: Array.from(pupils, (pupil) => boardRow(lesson, pupil)),
    events: [...events],
  };
}
