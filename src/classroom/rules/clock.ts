// A question's clock runs only while it is on a connected pupil's screen, in a lesson that is not paused.

import { at } from '../../core/lists.ts';
import { type Question, secondsFor } from '../../questions/question.ts';
import { isQuestion, type Lesson, type Pupil, type QuestionStep } from './lesson.ts';

/** The most that one question's clock gives back for cuts, and so the most that faking them wins back. */
export const MOST_REFUND_MS = 10_000;

/** The pupil's unanswered question, even if something else has broken in on it. */
export const openQuestion = ({ steps }: Pupil): QuestionStep | undefined => steps.find(isQuestion);

export const refundable = (step: QuestionStep, wantedMs: number): number =>
  Math.min(wantedMs, MOST_REFUND_MS - step.refundedMs);

/** For a clock that is stopped. */
export function refund(pupil: Pupil, wantedMs: number): void {
  const step = openQuestion(pupil);
  if (!step) return;
  const refundMs = refundable(step, wantedMs);
  step.leftMs += refundMs;
  step.refundedMs += refundMs;
}

export function stopClock(pupil: Pupil, now: number): void {
  const [step] = pupil.steps;
  if (isQuestion(step)) step.leftMs = timeLeft(pupil, now) ?? step.leftMs;
  pupil.clockSince = null;
}

export const hasClock = ({ options }: Lesson, { timeFactor }: Pupil): boolean =>
  options.timeLimits && timeFactor > 0;

export const timeFor = (question: Question, { timeFactor }: Pupil): number =>
  secondsFor(question) * 1000 * (timeFactor || 1);

/** It applies to the open question too, whose clock is stopped. */
export function setTimeFactor({ questions }: Lesson, pupil: Pupil, timeFactor: number): void {
  pupil.timeFactor = timeFactor;
  const step = openQuestion(pupil);
  if (!step) return;
  const wholeMs = timeFor(at(questions, step.question), pupil);
  Object.assign(step, { wholeMs, leftMs: (step.leftMs * wholeMs) / step.wholeMs });
}

export function runClock(lesson: Lesson, pupil: Pupil): void {
  const isDue =
    lesson.phase === 'climbing' && hasClock(lesson, pupil) && pupil.isConnected && !pupil.isRemoved;
  pupil.clockSince = isDue && isQuestion(pupil.steps[0]) ? lesson.now : null;
}

/** Undefined unless the question's clock is running. */
export function timeLeft({ steps, clockSince }: Pupil, now: number): number | undefined {
  const step = steps[0];
  return clockSince !== null && isQuestion(step) ? Math.max(0, clockSince + step.leftMs - now) : undefined;
}

export const playingTime = ({ phase, playedMs, now: then }: Lesson, now: number): number =>
  playedMs + (phase === 'climbing' ? now - then : 0);

/** Playing time left, in a lesson that ends by time. */
export function lessonTimeLeft(lesson: Lesson, now: number): number | undefined {
  const { ending, minutes } = lesson.options;
  return ending === 'time' ? Math.max(0, minutes * 60_000 - playingTime(lesson, now)) : undefined;
}
