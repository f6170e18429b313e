// What a pupil does: answers a question, goes on from its feedback, or acts on one of the game's own screens.

import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Response } from '../../questions/question.ts';
import { faultInAnswer, recordAnswer, responseTo } from './answers.ts';
import type { Change } from './change.ts';
import { hasClock, timeLeft } from './clock.ts';
import { type FromPupil, type Intent, isAnswer } from './commands.ts';
import { putBack } from './deck.ts';
import type { Plan } from './game.ts';
import { isFeedback, isQuestion, type Pupil, type QuestionStep, type Step } from './lesson.ts';
import { livePoll, planVote } from './poll.ts';

/** Marks the question on the pupil's screen, and puts its feedback there. Null is a time-out. */
function mark(change: Change, pupil: Pupil, asked: QuestionStep, response: Response | null): void {
  const { lesson } = change;
  const { question, purpose, round } = asked;
  const wasRight = recordAnswer(lesson, pupil, question, response);
  if (!wasRight) putBack(pupil.deck, question);

  pupil.steps.shift();
  const restUntil = change.now + lesson.game.answered(change, pupil.player, { purpose, round, wasRight });
  pupil.steps.unshift({ kind: 'feedback', asked, response, wasRight, restUntil, events: [...change.events] });
}

function planStep(change: Change, pupil: Pupil, step: Step, intent: Intent): Plan {
  const { lesson } = change;
  if (isQuestion(step)) {
    if (!isAnswer(intent)) return say.outOfTurn;
    const isInTime = !hasClock(lesson, pupil) || (timeLeft(pupil, change.now) ?? step.leftMs) > 0;
    const response = isInTime ? responseTo(lesson, step, intent) : null;
    return faultInAnswer(lesson, step, intent) ?? (() => mark(change, pupil, step, response));
  }
  if (!isFeedback(step)) return lesson.game.act?.(change, pupil.player, step, intent) ?? say.outOfTurn;
  if (intent.do !== 'continue') return say.outOfTurn;
  return change.now < step.restUntil ? say.resting : () => pupil.steps.shift();
}

export function planIntent(change: Change, pupil: Pupil, { turn, intent }: FromPupil): Plan {
  const [step] = pupil.steps;
  if (livePoll(change.lesson))
    return turn === pupil.turn && isAnswer(intent) ? planVote(change, pupil, intent) : say.outOfTurn;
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
