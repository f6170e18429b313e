// What a pupil does: answers a question, goes on from its feedback, or acts on one of the game's own screens.
import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import { isRight, READER } from '../../questions/marking.ts';
import { READER_V1 } from '../../questions/marking-v1.ts';
import { isArranged, type Response } from '../../questions/question.ts';
import type { Change } from './change.ts';
import { timeLeft } from './clock.ts';
import { type Answer, type FromPupil, type Intent, isAnswer } from './commands.ts';
import { putBack } from './deck.ts';
import type { Plan } from './game.ts';
import { isFeedback, isQuestion, type Lesson, type Pupil, type QuestionStep, type Step } from './lesson.ts';

const readerOf = ({ rulesVersion }: Lesson) => (rulesVersion === 1 ? READER_V1 : READER);

function responseTo(
  { questions }: Lesson,
  { question, options }: QuestionStep,
  { picks = [], typed = '' }: Answer,
): Response {
  if (isArranged(at(questions, question).kind)) return picks.flatMap((place) => options[place] ?? []);
  return options.length === 0 ? [typed] : options.filter((_, place) => picks.includes(place));
}

function faultInAnswer(lesson: Lesson, step: QuestionStep, answer: Answer): Coded | undefined {
  const { kind, correct } = at(lesson.questions, step.question);
  const response = responseTo(lesson, step, answer);
  const typed = response[0]?.trim() ?? '';
  if (kind === 'typed') return typed ? undefined : say.answer.empty;
  if (kind === 'number')
    return readerOf(lesson).numberReadings(typed).length > 0 ? undefined : say.answer.notNumber;
  if (response.length !== answer.picks?.length) return say.answer.noSuchOption;
  const placed = kind === 'ordering' ? new Set(response).size : response.length;
  if (isArranged(kind))
    return placed === correct.length && placed === response.length ? undefined : say.answer.unplaced;
  if (kind === 'multiple') return response.length > 0 ? undefined : say.answer.noTick;
  return response.length === 1 ? undefined : say.answer.notOne;
}

/** Marks the question on the pupil's screen, and puts its feedback there. Null is a time-out. */
function mark(change: Change, pupil: Pupil, asked: QuestionStep, response: Response | null): void {
  const { lesson } = change;
  const { question, purpose, round } = asked;
  const wasRight = response !== null && isRight(at(lesson.questions, question), response, readerOf(lesson));
  pupil.tallies[question] ??= { asked: 0, right: 0 };
  for (const tally of [pupil.tallies[question], pupil.totals]) {
    tally.asked++;
    tally.right += Number(wasRight);
  }
  if (!wasRight) putBack(pupil.deck, question);

  pupil.steps.shift();
  const restUntil = change.now + lesson.game.answered(change, pupil.player, { purpose, round, wasRight });
  pupil.steps.unshift({ kind: 'feedback', asked, response, wasRight, restUntil, events: [...change.events] });
}

function planStep(change: Change, pupil: Pupil, step: Step, intent: Intent): Plan {
  const { lesson } = change;
  if (isQuestion(step)) {
    if (!isAnswer(intent)) return say.outOfTurn;
    const isInTime = !lesson.options.timeLimits || (timeLeft(pupil, change.now) ?? step.leftMs) > 0;
    const response = isInTime ? responseTo(lesson, step, intent) : null;
    return faultInAnswer(lesson, step, intent) ?? (() => mark(change, pupil, step, response));
  }
  if (!isFeedback(step)) return lesson.game.act?.(change, pupil.player, step, intent) ?? say.outOfTurn;
  if (intent.do !== 'continue') return say.outOfTurn;
  return change.now < step.restUntil ? say.resting : () => pupil.steps.shift();
}

export function planIntent(change: Change, pupil: Pupil, { turn, intent }: FromPupil): Plan {
  const [step] = pupil.steps;
  if (change.lesson.phase === 'paused') return say.paused;
  if (!change.isRunning || turn !== pupil.turn || !step) return say.outOfTurn;
  const plan = planStep(change, pupil, step, intent);
  if (typeof plan !== 'function') return plan;
  return () => {
    plan();
    pupil.turn++;
  };
}

export function planTimeUp(change: Change, pupil: Pupil): Plan {
  const [step] = pupil.steps;
  if (!change.isRunning || !isQuestion(step) || timeLeft(pupil, change.now) !== 0) return say.stillTime;
  return () => {
    mark(change, pupil, step, null);
    pupil.turn++;
  };
}
