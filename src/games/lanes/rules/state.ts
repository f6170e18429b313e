import type { Body, Move } from './body.ts';
import type { Coin } from './coins.ts';
import type { Obstacle } from './obstacles.ts';
import type { Pickup, Power } from './powers.ts';
import type { Setup, Surroundings } from './track.ts';

export type Result = 'win' | 'loss' | 'forfeit';

/** What happened in a tick, for sounds and effects. */
export type Cue =
  | { readonly kind: Move | 'land' | 'nearMiss' | 'powerEnd' | 'win' }
  | { readonly kind: 'coin'; readonly coin: Coin }
  | { readonly kind: 'power'; readonly power: Power }
  | { readonly kind: 'stumble' | 'smash' | 'crash'; readonly obstacle: Obstacle };

export interface Run {
  readonly setup: Setup;
  /** How many steps were taken. */
  tick: number;
  distance: number;
  readonly body: Body;
  readonly around: Surroundings;
  coins: number;
  /** From coins and near misses. */
  points: number;
  nearMisses: number;
  /** Near misses in a row. Each makes coins and the next near miss worth more. */
  combo: number;
  comboTicks: number;
  /** While above 0, another clip ends the run. */
  stumbleTicks: number;
  power: Pickup | null;
  /** The latest move and the lane that it was made in, until it has earned a near miss. */
  lastMove: { readonly move: Move; readonly tick: number; readonly lane: number } | null;
  result: Result | null;
  /** What ended the run, and whether by a second clip. */
  crash: { readonly obstacle: Obstacle; readonly isClip: boolean } | null;
  /** Of the last tick. */
  readonly cues: Cue[];
}

export const scoreOf = (run: Run): number => Math.floor(run.distance) + run.points;

export const hasPower = (run: Run, power: Power): boolean => run.power?.power === power;
