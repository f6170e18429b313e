// A run as a player meets it: what each press does in each phase, and the freeze after a crash.
import type { TimedInput } from '../../../core/inputs.ts';
import { enter, type Loop, newLoop, pause, runTicks } from '../../../core/loop.ts';
import { DUCK, FORFEIT, JUMP, STAND, takeInput } from './body.ts';
import { FIELD_COLUMNS, RUNNER_RIGHT, TICK_MS } from './field.ts';
import { itemOf } from './ring.ts';
import { type Run, type Setup, start, step } from './run.ts';

export type Press = 'jump' | 'duckStart' | 'duckEnd' | 'pause' | 'cancel' | 'other';

export const FREEZE_TICKS = 10;

export interface Game extends Loop {
  readonly setup: Setup;
  readonly run: Run;
  readonly inputs: TimedInput[];
  /** The input that the next tick will take. */
  queued: number;
  frozenTicks: number;
  /** A jump or duck that came during the freeze, just too late. */
  latePress: TimedInput | null;
}

export function newGame(setup: Setup): Game {
  return { ...newLoop(), setup, run: start(setup), inputs: [], queued: 0, frozenTicks: 0, latePress: null };
}

export const isFrozen = ({ run, frozenTicks }: Game): boolean =>
  run.result === 'loss' && frozenTicks < FREEZE_TICKS;

export const isTicking = (game: Game): boolean => game.phase === 'playing' || isFrozen(game);

export function press(game: Game, key: Press): void {
  if (key === 'duckStart') game.queued = (game.queued & ~STAND) | DUCK;
  if (key === 'duckEnd') game.queued = (game.queued & ~DUCK) | STAND;
  else if (game.phase === 'over') noteLatePress(game, key);
  else if (key === 'cancel' && game.isAsking) forfeit(game);
  else if (key === 'cancel') {
    pause(game);
    game.isAsking = true;
  } else if (game.phase !== 'playing') {
    const staysAtStart = game.phase === 'ready' || (game.isAsking && game.run.tick === 0);
    enter(game, staysAtStart && key !== 'jump' ? 'ready' : 'playing');
  } else if (key === 'jump') game.queued = (game.queued & ~DUCK) | JUMP;
  else if (key === 'pause') pause(game);
}

const LEAD_IN_TICKS = 180;

/** For a retry: runs on over the empty floor, until the first trap or coin is about three seconds away. */
export function skipLeadIn(game: Game): void {
  const { run } = game;
  const coin = run.endless && itemOf(run.endless.track.coins, 0);
  const first = Math.min(FIELD_COLUMNS, coin?.x ?? FIELD_COLUMNS);
  while (run.distance + LEAD_IN_TICKS * run.tuning.baseSpeed < first - RUNNER_RIGHT) stepGame(game);
}

export function forfeit(game: Game): void {
  game.queued = FORFEIT;
  stepGame(game);
}

function noteLatePress(game: Game, key: Press): void {
  if (!isFrozen(game) || (key !== 'jump' && key !== 'duckStart')) return;
  game.latePress ??= [game.run.tick + game.frozenTicks + 1, key === 'jump' ? JUMP : DUCK];
}

/** Lets `elapsedMs` go by, in whole ticks. Returns whether anything moved. */
export function tick(game: Game, elapsedMs: number): boolean {
  const stepOnce = () => (game.phase === 'playing' ? stepGame(game) : game.frozenTicks++);
  return runTicks(game, elapsedMs, TICK_MS, stepOnce, () => isTicking(game));
}

function stepGame(game: Game): void {
  const { run, queued } = game;
  if (queued !== 0) game.inputs.push([run.tick + 1, queued]);
  game.queued = 0;
  step(run, queued);
  if (run.result) enter(game, 'over');
}

/** The run with the queued input already in its pose, so that a press shows before the tick that takes it. */
export function anticipated({ run, queued, phase }: Game): Run {
  if (queued === 0 || phase !== 'playing' || !run.body.onGround) return run;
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
