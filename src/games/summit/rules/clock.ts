// A question's clock runs only while it is on a connected pupil's screen, in a game that is not paused.
import type { Game, Pupil } from './state.ts';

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
