// The face that the package shows of Gauntlet Rush. The state stays behind it, free to change.
import { INPUTS, MOVES, type Move } from './rules/body.ts';
import { frontOf, type Obstacle } from './rules/obstacles.ts';
import type { Power } from './rules/powers.ts';
import * as rules from './rules/run.ts';
import { FAR_SIGHT } from './rules/sight.ts';
import { type Run as State, scoreOf } from './rules/state.ts';
import { dealSetup } from './rules/track.ts';

export type Input = Move;

/** It is plain data, but its fields are no part of the interface: use `view`. */
export interface Run {
  readonly state: State;
}

export interface View {
  /** In metres, as are all lengths. */
  readonly distance: number;
  /** The lane that the runner is in or changing to: -1, 0 or 1, from the left. */
  readonly lane: number;
  readonly x: number;
  readonly y: number;
  readonly isSliding: boolean;
  /** While it is, another clip ends the run. */
  readonly isStumbling: boolean;
  readonly power: Power | null;
  readonly coins: number;
  readonly score: number;
  /** Those in sight, each with `z` where its front is now. */
  readonly obstacles: readonly Obstacle[];
}

/** A run at the start of the endless track that `seed` deals. */
export const createRun = (seed: string): Run => ({ state: rules.start(dealSetup('endless', String(seed))) });

/** Lets one tick of 16 ms pass. */
export function step({ state }: Run, input?: Input): void {
  if (input && !MOVES.includes(input)) {
    throw new RangeError(`There is no input called "${input}": choose from ${MOVES.join(', ')}.`);
  }
  rules.step(state, INPUTS[input || 'none']);
}

export function view({ state }: Run): View {
  const { distance, body, coins } = state;
  return {
    distance,
    lane: body.lane,
    x: body.x,
    y: body.y,
    isSliding: body.slideTicks > 0,
    isStumbling: state.stumbleTicks > 0,
    power: state.power?.power ?? null,
    coins,
    score: scoreOf(state),
    obstacles: state.around.obstacles
      .map((obstacle) => ({ ...obstacle, z: frontOf(obstacle, distance) }))
      .filter(({ z, length }) => z + length > distance && z < distance + FAR_SIGHT),
  };
}

/** Undefined until the run is over. */
export const outcome = ({ state }: Run): rules.Outcome | undefined => rules.outcome(state);
