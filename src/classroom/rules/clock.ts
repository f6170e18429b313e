// A question's clock runs only while it is on a connected pupil's screen, in a game that is not paused.
import type { Game, Pupil, QuestionStep } from './lesson.ts';

/** The most that one question's clock gives back for cuts, and so the most that faking them wins back. */
export const MOST_REFUND_MS = 10_000;

/** The pupil's unanswered question, even if something else has broken in on it. */
export const openQuestion = ({ steps }: Pupil): QuestionStep | undefined =>
  steps.find((step) => step.kind === 'question');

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

export function stopClock(game: Game, pupil: Pupil): void {
  const [step] = pupil.steps;
  if (step?.kind === 'question') step.leftMs = timeLeft(pupil, game.now) ?? step.leftMs;
  pupil.clockSince = null;
}

export function runClock(game: Game, pupil: Pupil): void {
  const isDue = game.phase === 'climbing' && game.options.timeLimits && pupil.isConnected && !pupil.isRemoved;
  pupil.clockSince = isDue && pupil.steps[0]?.kind === 'question' ? game.now : null;
}

/** When the pupil's question runs out of time, if its clock is running. */
function deadlineOf({ steps: [step], clockSince }: Pupil): number | undefined {
  return step?.kind === 'question' && clockSince !== null ? clockSince + step.leftMs : undefined;
}

export function timeLeft(pupil: Pupil, now: number): number | undefined {
  const deadline = deadlineOf(pupil);
  return deadline === undefined ? undefined : Math.max(0, deadline - now);
}

export const climbingTime = ({ phase, climbedMs, now: then }: Game, now: number): number =>
  climbedMs + (phase === 'climbing' ? now - then : 0);

/** Climbing time left, in a game that ends by time. */
export function gameTimeLeft(game: Game, now: number): number | undefined {
  const { ending, minutes } = game.options;
  return ending === 'time' ? Math.max(0, minutes * 60_000 - climbingTime(game, now)) : undefined;
}
