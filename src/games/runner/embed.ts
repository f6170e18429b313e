// The challenge for someone else's game loop. It hides our state, so that we stay free to change it.

import { type Tier, tierNamed } from '../../core/tiers.ts';
import type { GameReport } from '../../progress/challenge.ts';
import { reportOf } from '../../shell/runs/game.ts';
import { DUCK, JUMP, STAND } from './rules/body.ts';
import * as courses from './rules/course.ts';
import { TICK_MS } from './rules/field.ts';
import * as games from './rules/game.ts';
import { timetableOf } from './rules/hazards.ts';
import type { Result } from './rules/motion.ts';
import { plainPicture } from './rules/plain-picture.ts';
import { bestPlan, planInputs } from './rules/plan.ts';
import { tierSetup } from './rules/tier-run.ts';
import { RUNNER } from './runs.ts';
import { endingOf } from './texts.ts';

export type Course = courses.Course;
export type Press = games.Press;

declare const opaque: unique symbol;

/** A game in progress. It is plain data, but its fields are no part of the interface: use `view`. */
export interface Game {
  readonly [opaque]: never;
}

export interface View {
  readonly phase: 'waiting' | 'running' | 'paused' | 'forfeitPending' | 'frozen' | 'over';
  readonly result: Result | null;
  readonly score: number;
  readonly target: number;
  /** The field as 18 rows of 50 ASCII characters. */
  readonly rows: readonly string[];
  /** The overlay's text, once the phase is `over`. */
  readonly overlay: { readonly title: string; readonly message: string } | null;
}

const inside = (game: Game) => game as unknown as games.Game;

/** The proved course that a tier and a seed deal. */
export function generateCourse(difficulty: Tier, seed: string): Course {
  return courses.generateCourse(tierNamed(difficulty), String(seed));
}

/** A game at the start line. The first `jump` starts it. */
export function createGame(difficulty: Tier, seed: string): Game {
  return games.newGame(tierSetup(tierNamed(difficulty), String(seed))) as unknown as Game;
}

/** Queues a key for the next 16 ms step. */
export function press(game: Game, key: Press): void {
  games.press(inside(game), key);
}

/** Lets time pass, at most 100 ms a call. Returns whether the game needs drawing again. */
export function tick(game: Game, elapsedMs: number): boolean {
  return games.tick(inside(game), elapsedMs);
}

const PHASE_NAMES = { ready: 'waiting', playing: 'running', paused: 'paused', over: 'over' } as const;

function phaseOf(game: games.Game): View['phase'] {
  if (game.isAsking) return 'forfeitPending';
  return games.isFrozen(game) ? 'frozen' : PHASE_NAMES[game.phase];
}

export function view(game: Game): View {
  const { run } = inside(game);
  const phase = phaseOf(inside(game));
  const overlay = phase === 'over' ? endingOf(run) : null;
  return {
    phase,
    result: run.result,
    score: run.passed,
    target: run.obstacles.laid,
    rows: plainPicture(run),
    overlay,
  };
}

/** What to hand to `settle`; undefined until the game is decided. */
export function report(game: Game): GameReport | undefined {
  return inside(game).run.result ? reportOf(RUNNER, inside(game).setup, inside(game).run) : undefined;
}

const KEYS: readonly (readonly [number, Press])[] = [
  [STAND, 'duckEnd'],
  [JUMP, 'jump'],
  [DUCK, 'duckStart'],
];

/** The proof that the game can be won: keys, each with its time since the start, in the middle of its window. */
export function winningPresses(game: Game): { readonly atMs: number; readonly key: Press }[] {
  const { obstacles, tuning } = inside(game).run;
  const plan = bestPlan(timetableOf(obstacles.slots, tuning));
  return (plan ? planInputs(plan) : []).flatMap(([at, input]) =>
    KEYS.filter(([bit]) => input & bit).map(([, key]) => ({ atMs: (at - 1) * TICK_MS, key })),
  );
}
