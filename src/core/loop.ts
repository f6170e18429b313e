// The phases of one play, and the accumulator that turns real time into fixed ticks.

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

export interface Loop {
  phase: Phase;
  /** The player is being asked whether to give up. */
  isAsking: boolean;
  /** Time gathered toward the next tick. */
  carryMs: number;
}

/** Time beyond this in one frame is dropped, so that a stall never kills. */
export const MAX_FRAME_MS = 100;

/** Sums of frame times such as 1000 / 60 must not miss a tick by a rounding error. */
const ROUNDING_MS = 1e-6;

export const newLoop = (): Loop => ({ phase: 'ready', isAsking: false, carryMs: 0 });

/** Withdraws the question too. Nothing follows `over`. */
export function enter(loop: Loop, phase: Phase): void {
  if (loop.phase !== 'over') Object.assign(loop, { phase, isAsking: false });
}

export function pause(loop: Loop): void {
  if (loop.phase === 'playing') enter(loop, 'paused');
}

/** Calls `step` for each whole tick that is due, while `isTicking`. Returns whether there was one. */
export function runTicks(
  loop: Loop,
  elapsedMs: number,
  tickMs: number,
  step: () => void,
  isTicking = () => loop.phase === 'playing',
): boolean {
  if (!isTicking() || !(elapsedMs > 0)) return false;
  loop.carryMs += Math.min(elapsedMs, MAX_FRAME_MS);
  let hasStepped = false;
  while (isTicking() && loop.carryMs + ROUNDING_MS >= tickMs) {
    loop.carryMs -= tickMs;
    hasStepped = true;
    step();
  }
  return hasStepped;
}
