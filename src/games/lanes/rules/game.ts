// A run as a player meets it: real time, presses that wait for their tick, and the moment after a crash.
import type { TimedInput } from '../../../core/inputs.ts';
import { enter, type Loop, newLoop, runTicks } from '../../../core/loop.ts';
import { INPUTS, type Move } from './body.ts';
import type { Coin } from './coins.ts';
import type { Obstacle } from './obstacles.ts';
import type { Pickup } from './powers.ts';
import { start, step } from './run.ts';
import type { Cue, Run } from './state.ts';
import type { Setup } from './track.ts';
import { TICK_MS } from './tuning.ts';

/** How long a crash or the finish is shown before the result. */
export const ENDING_TICKS = 40;
/** A move made this soon after a crash was meant to avoid it. */
const LATE_TICKS = 15;

export interface Game extends Loop {
  readonly run: Run;
  readonly inputs: TimedInput[];
  /** All the track that was dealt, so that a replay need not deal it again. */
  readonly laid: { obstacles: Obstacle[]; coins: Coin[]; pickups: Pickup[]; reach: number };
  /** A tick takes one of them. */
  readonly presses: Move[];
  /** Gathered over ticks until the front end takes them. */
  readonly cues: Cue[];
  /** Since the run was decided. */
  endingTicks: number;
  latePress: TimedInput | null;
  /** Time stands still on this tick until a press comes, or for as long as this. */
  wait: { readonly tick: number; leftMs: number } | null;
}

export function newGame(setup: Setup): Game {
  const run = start(setup);
  const laid = { obstacles: [], coins: [], pickups: [], reach: 0 };
  const game = {
    ...newLoop(),
    run,
    inputs: [],
    laid,
    presses: [],
    cues: [],
    endingTicks: 0,
    latePress: null,
    wait: null,
  };
  noteTrack(game);
  return game;
}

function noteTrack({ laid, run: { around } }: Game): void {
  if (around.reach === laid.reach) return;
  laid.obstacles.push(...around.obstacles.filter(({ z }) => z >= laid.reach));
  laid.coins.push(...around.coins.filter(([z]) => z >= laid.reach));
  laid.pickups.push(...around.pickups.filter(({ z }) => z >= laid.reach));
  laid.reach = around.reach;
}

export const isEnding = ({ run, endingTicks }: Game): boolean =>
  (run.result === 'loss' || run.result === 'win') && endingTicks < ENDING_TICKS;

export function press(game: Game, move: Move): void {
  if (game.phase === 'playing') game.presses.push(move);
  else if (isEnding(game) && game.endingTicks < LATE_TICKS) {
    game.latePress ??= [game.run.tick + game.endingTicks + 1, INPUTS[move]];
  }
}

export function stepGame(game: Game, input: number): void {
  const { run } = game;
  if (input !== INPUTS.none) game.inputs.push([run.tick + 1, input]);
  step(run, input);
  game.cues.push(...run.cues);
  noteTrack(game);
  if (run.result) enter(game, 'over');
}

export const giveUp = (game: Game): void => stepGame(game, INPUTS.giveUp);

const isWaiting = ({ wait, run, presses }: Game): boolean =>
  wait?.tick === run.tick && wait.leftMs > 0 && presses.length === 0;

/** Lets `elapsedMs` go by, in whole ticks. Returns whether anything moved. */
export function tick(game: Game, elapsedMs: number): boolean {
  const stepOnce = () =>
    game.phase === 'playing' ? stepGame(game, INPUTS[game.presses.shift() ?? 'none']) : game.endingTicks++;
  const isTicking = () => (game.phase === 'playing' ? !isWaiting(game) : isEnding(game));
  const hasMoved = runTicks(game, elapsedMs, TICK_MS, stepOnce, isTicking);
  if (game.phase === 'playing' && game.wait && isWaiting(game)) {
    game.wait.leftMs -= elapsedMs;
    game.carryMs = 0;
  }
  return hasMoved;
}
