// The one place that decides what a phone and the board may see.

import type { Response } from '../../questions/question.ts';
import { isRightIn } from './answers.ts';
import { hasClock, lessonTimeLeft, playingTime, timeLeft } from './clock.ts';
import type { Event, GameTypes, PaceName } from './game.ts';
import {
  isDone,
  isFeedback,
  isQuestion,
  type Lesson,
  type Poll,
  type Pupil,
  type QuestionStep,
  type Step,
  type Tally,
} from './lesson.ts';
import { livePoll, voteOf } from './poll.ts';
import { type Key, keyOf, type PollView, pollView, type Shown, shownOf } from './poll-view.ts';
import { placedPupils, placeOf, type TeamStanding, teamStandings } from './standings.ts';

export interface Asked<G extends GameTypes = GameTypes> extends Shown {
  readonly purpose: G['purpose'];
  readonly round: number;
}

export interface QuestionPrompt<G extends GameTypes = GameTypes> {
  readonly kind: 'question';
  readonly asked: Asked<G>;
  /** Null with time limits off. */
  readonly time: { readonly leftMs: number; readonly wholeMs: number } | null;
}

/** The pupil has voted, or the vote has closed. */
export interface VotedPrompt<G extends GameTypes = GameTypes> {
  readonly kind: 'voted';
  readonly asked: Asked<G>;
  readonly response: Response | null;
}

export interface FeedbackPrompt<G extends GameTypes = GameTypes> extends Key {
  readonly kind: 'feedback';
  readonly asked: Asked<G>;
  /** Null when time ran out. */
  readonly response: Response | null;
  readonly wasRight: boolean;
  /** The host goes on, not the pupil. */
  readonly isPoll?: true;
  readonly restMs: number;
  readonly events: readonly Event<G['happening']>[];
}

export type Prompt<G extends GameTypes = GameTypes> =
  QuestionPrompt<G> | VotedPrompt<G> | FeedbackPrompt<G> | G['step'];

export const isVotedPrompt = (prompt: Prompt): prompt is VotedPrompt => prompt.kind === 'voted';

export const isQuestionPrompt = (prompt: Prompt): prompt is QuestionPrompt => prompt.kind === 'question';
export const isFeedbackPrompt = (prompt: Prompt): prompt is FeedbackPrompt => prompt.kind === 'feedback';

interface LessonView {
  readonly title: string;
  readonly pace: PaceName;
  readonly phase: Lesson['phase'];
  /** The code of the lesson that the class has gone on to. */
  readonly sequel?: string | undefined;
  readonly gameLeftMs?: number | undefined;
}

export type Missed = Shown & Key & { readonly response: Response | null };

const MOST_REVIEWED = 40;

/** No key is in it until the pupil's answer is in, and nothing in it grows with the class. */
export type PupilView<G extends GameTypes = GameTypes> = LessonView &
  Readonly<Tally & Pick<Pupil, 'id' | 'name' | 'team' | 'turn' | 'look' | 'inARow'>> &
  G['phoneView'] & {
    /** Null unless the lesson is running, so that a pause is no free thinking time. */
    readonly prompt: Prompt<G> | null;
    /** Equals share a place. */
    readonly place: number;
    /** Once a team game has ended. */
    readonly teamPlace: number | null;
    /** The headcount, under its released name. */
    readonly climbers: number;
    /** Names the vote that `prompt` asks for. */
    readonly ballot?: number | undefined;
    readonly isSilenced?: true | undefined;
    /** `toMaster` counts the questions not yet right once, where that is the task. */
    readonly homework?:
      | { readonly dueAt: number | null; readonly isDone: boolean; readonly toMaster: number | undefined }
      | undefined;
    /** At the end: what the pupil missed, with its answers. */
    readonly review?: readonly Missed[] | undefined;
  };

/** A removed pupil's is kept, so that old events still have a name. */
export type BoardRow<G extends GameTypes = GameTypes> = G['boardRow'] &
  Readonly<
    Pick<
      Pupil,
      'id' | 'name' | 'team' | 'arrival' | 'isConnected' | 'isRemoved' | 'look' | 'timeFactor' | 'isProxy'
    > & { points: number }
  >;

/** It may be on a projector, so it holds no seat, and no question but the one that is put to the class. */
export interface BoardView<G extends GameTypes = GameTypes> extends LessonView {
  readonly rulesVersion: number;
  readonly questionCount: number;
  readonly poll?: PollView | undefined;
  readonly isLocked: boolean;
  readonly options: G['options'];
  /** Playing time, under its released name. */
  readonly climbedMs: number;
  /** All pupils at first; in an update, those that changed. */
  readonly climbers: readonly BoardRow<G>[];
  /** The latest at first; in an update, those that are new. */
  readonly events: readonly Event<G['happening']>[];
}

const askedOf = (lesson: Lesson, step: QuestionStep): Asked => ({
  purpose: step.purpose,
  round: step.round,
  ...shownOf(lesson, step),
});

function stepPrompt(lesson: Lesson, pupil: Pupil, step: Step, now: number): Prompt {
  if (isQuestion(step)) {
    const time = { leftMs: timeLeft(pupil, now) ?? step.leftMs, wholeMs: step.wholeMs };
    return { kind: 'question', asked: askedOf(lesson, step), time: hasClock(lesson, pupil) ? time : null };
  }
  if (!isFeedback(step)) return { ...step };
  const { kind, response, wasRight, events } = step;
  const { correct, tolerance, explanation } = keyOf(lesson, step.asked.question);
  const [asked, restMs] = [askedOf(lesson, step.asked), Math.max(0, step.restUntil - now)];
  return { kind, asked, response, wasRight, restMs, events, correct, tolerance, explanation };
}

function pollPrompt(lesson: Lesson, pupil: Pupil, poll: Poll): Prompt {
  const asked = { purpose: lesson.game.usualPurpose, round: poll.question + 1, ...shownOf(lesson, poll) };
  const response = voteOf(poll, pupil);
  if (poll.stage === 'voting' && !poll.votes[pupil.id]) return { kind: 'question', asked, time: null };
  if (poll.stage !== 'key') return { kind: 'voted', asked, response };
  const [wasRight, events] = [isRightIn(lesson, poll.question, response), poll.events[pupil.id] ?? []];
  return {
    kind: 'feedback',
    asked,
    response,
    wasRight,
    isPoll: true,
    restMs: 0,
    events,
    ...keyOf(lesson, poll.question),
  };
}

function promptOf(lesson: Lesson, pupil: Pupil, now: number): Prompt | null {
  const [poll, step] = [livePoll(lesson), pupil.steps[0]];
  if (poll) return pollPrompt(lesson, pupil, poll);
  return step && lesson.phase === 'climbing' ? stepPrompt(lesson, pupil, step, now) : null;
}

const reviewOf = (lesson: Lesson, { tallies }: Pupil): Missed[] =>
  Object.entries(tallies)
    .filter(([, { asked, right }]) => right < asked)
    .slice(0, MOST_REVIEWED)
    .map(([index, { wrong }]) => ({
      ...shownOf(lesson, { question: Number(index), options: [] }),
      ...keyOf(lesson, Number(index)),
      response: wrong.at(-1) ?? null,
    }));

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
  const { title, pace, phase, game, state, options, dueAt } = lesson;
  const { id, name, team, turn, look, inARow, totals, player } = pupil;
  const prompt = promptOf(lesson, pupil, now);
  const toMaster = options.doneBy === 'each' ? lesson.questions.length - pupil.mastered : undefined;
  const view: { -readonly [Field in keyof PupilView]: PupilView[Field] } = {
    title,
    pace,
    phase,
    id,
    name,
    team,
    turn,
    look,
    inARow,
    prompt,
    place: placeOf(lesson, pupil),
    teamPlace: teamPlaceOf(standings, pupil),
    climbers: lesson.headcount,
    asked: totals.asked,
    right: totals.right,
  };
  // A field that is undefined would still be sent, by name, with every answer.
  const gameLeftMs = lessonTimeLeft(lesson, now);
  if (gameLeftMs !== undefined) view.gameLeftMs = gameLeftMs;
  if (lesson.sequel) view.sequel = lesson.sequel;
  if (livePoll(lesson) && prompt?.kind === 'question') view.ballot = lesson.ballots;
  if (options.silencesPhones) view.isSilenced = true;
  if (pace === 'homework') view.homework = { dueAt, isDone: isDone(lesson, pupil), toMaster };
  if (phase === 'ended' || (!prompt && isDone(lesson, pupil))) view.review = reviewOf(lesson, pupil);
  return Object.assign(view, game.views.phone(state, player, options));
}

function boardRow({ game, state }: Lesson, pupil: Pupil): BoardRow {
  const { id, name, team, arrival, isConnected, isRemoved, look, timeFactor, isProxy, player } = pupil;
  const { points } = game.standing(state, player);
  return {
    id,
    name,
    team,
    arrival,
    isConnected,
    isRemoved,
    look,
    timeFactor,
    isProxy,
    points,
    ...game.views.boardRow(player),
  };
}

export function boardView(
  lesson: Lesson,
  now: number,
  pupils: Iterable<Pupil> = lesson.pupils,
  events: readonly Event[] = lesson.feed,
): BoardView {
  const { title, pace, phase, rulesVersion, isLocked, options } = lesson;
  const poll = livePoll(lesson);
  return {
    title,
    pace,
    sequel: lesson.sequel ?? undefined,
    poll: poll ? pollView(lesson, poll) : undefined,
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
