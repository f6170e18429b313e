// A run as a player meets it: the start line, pauses, the forfeit, the freeze, and real time.
import type { TimedInput } from '../../../core/replay.ts';
import { DUCK, FORFEIT, JUMP, STAND, takeInput } from './body.ts';
import { TICK_MS } from './field.ts';
import { type Run, type Setup, start, step } from './run.ts';

export type Phase = 'waiting' | 'running' | 'paused' | 'forfeitPending' | 'frozen' | 'over';

export type Press = 'jump' | 'duckStart' | 'duckEnd' | 'pause' | 'cancel' | 'other';

export const FREEZE_TICKS = 10;

/** Time beyond this in one call is dropped: a stall never kills. */
const MAX_CATCH_UP_MS = 100;

/** Sums of frame times such as 1000 / 60 must not miss a tick by a rounding error. */
const TIME_SLACK_MS = 1e-6;

export interface Game {
  readonly setup: Setup;
  readonly run: Run;
  readonly inputs: TimedInput[];
  phase: Phase;
  /** The input that the next tick will take. */
  queued: number;
  /** Time gathered toward the next tick. */
  carryMs: number;
  frozenTicks: number;
  /** A jump or duck that came during the freeze, just too late. */
  latePress: TimedInput | null;
}

export function newGame(setup: Setup): Game {
  return {
    setup,
    run: start(setup),
    inputs: [],
    phase: 'waiting',
    queued: 0,
    carryMs: 0,
    frozenTicks: 0,
    latePress: null,
  };
}

export function press(game: Game, key: Press): void {
  if (key === 'duckStart') game.queued = (game.queued & ~STAND) | DUCK;
  if (key === 'duckEnd') game.queued = (game.queued & ~DUCK) | STAND;
  else if (game.phase === 'running') pressWhileRunning(game, key);
  else if (game.phase === 'frozen') noteLatePress(game, key);
  else if (game.phase !== 'over') pressWhileStill(game, key);
}

function pressWhileRunning(game: Game, key: Press): void {
  if (key === 'jump') game.queued = (game.queued & ~DUCK) | JUMP;
  if (key === 'pause') game.phase = 'paused';
  if (key === 'cancel') game.phase = 'forfeitPending';
}

function pressWhileStill(game: Game, key: Press): void {
  if (key === 'cancel' && game.phase === 'forfeitPending') {
    game.queued = FORFEIT;
    stepGame(game);
  } else if (key === 'cancel') game.phase = 'forfeitPending';
  else if (game.phase === 'forfeitPending' && game.run.tick === 0 && key !== 'jump') game.phase = 'waiting';
  else if (game.phase !== 'waiting' || key === 'jump') game.phase = 'running';
}

function noteLatePress(game: Game, key: Press): void {
  if (key !== 'jump' && key !== 'duckStart') return;
  game.latePress ??= [game.run.tick + game.frozenTicks + 1, key === 'jump' ? JUMP : DUCK];
}

export const isTicking = (game: Game): boolean => game.phase === 'running' || game.phase === 'frozen';

/** Lets `elapsedMs` go by, in whole ticks. Returns whether anything moved. */
export function tick(game: Game, elapsedMs: number): boolean {
  if (!isTicking(game) || !(elapsedMs > 0)) return false;
  game.carryMs += Math.min(elapsedMs, MAX_CATCH_UP_MS);
  let moved = false;
  while (isTicking(game) && game.carryMs + TIME_SLACK_MS >= TICK_MS) {
    game.carryMs -= TICK_MS;
    moved = true;
    if (game.phase === 'running') stepGame(game);
    else if (++game.frozenTicks >= FREEZE_TICKS) game.phase = 'over';
  }
  return moved;
}

function stepGame(game: Game): void {
  const { run, queued } = game;
  if (queued !== 0) game.inputs.push([run.tick + 1, queued]);
  game.queued = 0;
  step(run, queued);
  if (run.result) game.phase = run.result === 'loss' ? 'frozen' : 'over';
}

/** The run with the queued input already in its pose, so that a press shows before the tick that takes it. */
export function anticipated({ run, queued, phase }: Game): Run {
  if (queued === 0 || phase !== 'running' || !run.body.onGround) return run;
  const body = { ...run.body };
  takeInput(body, queued, run.tuning);
  return { ...run, body };
}

/** Whether the runner will be ducking, or set to duck on landing, once the queued input is taken. */
export function wantsDuck({ run, queued }: Game): boolean {
  const body = { ...run.body };
  takeInput(body, queued, run.tuning);
  return body.wantsDuck;
}
