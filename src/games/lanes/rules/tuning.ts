// The numbers that may be retuned. Lengths are in metres and times in ticks. A replay carries its `Tuning`.

import { clamp, lerp } from '../../../core/numbers.ts';
import type { Tier } from '../../../core/tiers.ts';
import { TIER_PLANS } from './tiers.ts';

export const TICK_MS = 16;

export type Mode = Tier | 'endless' | 'daily';

export interface Tuning {
  readonly startSpeed: number;
  readonly topSpeed: number;
  /** Speed rises evenly with distance, and is at its top after this far. */
  readonly rampLength: number;
  /** How far up that ramp the run begins. */
  readonly headStart: number;
  readonly gravity: number;
  readonly jumpSpeed: number;
  readonly diveSpeed: number;
  readonly shiftTicks: number;
  readonly slideTicks: number;
  readonly jumpBufferTicks: number;
  readonly coyoteTicks: number;
  /** A second clip within this long of the first ends the run. */
  readonly stumbleTicks: number;
  /** A move made at most this long before the obstacle that it avoids is a near miss. */
  readonly nearMissTicks: number;
  readonly comboTicks: number;
  readonly maxCombo: number;
  readonly coinPoints: number;
  readonly nearMissPoints: number;
  readonly magnetReach: number;
  /** How far a shield still lasts once it has taken a blow. */
  readonly shieldGrace: number;
}

const perTick = (metresPerSecond: number) => (metresPerSecond * TICK_MS) / 1000;

const ENDLESS_TUNING: Tuning = {
  startSpeed: perTick(9),
  topSpeed: perTick(20),
  rampLength: 3000,
  headStart: 0,
  gravity: 0.0056,
  jumpSpeed: 0.1235,
  diveSpeed: 0.3,
  shiftTicks: 9,
  slideTicks: 40,
  jumpBufferTicks: 6,
  coyoteTicks: 5,
  stumbleTicks: Math.floor(5000 / TICK_MS),
  nearMissTicks: 12,
  comboTicks: 300,
  maxCombo: 4,
  coinPoints: 5,
  nearMissPoints: 25,
  magnetReach: 7,
  shieldGrace: 12,
};

export const isTier = (mode: Mode): mode is Tier => mode in TIER_PLANS;

export const tuningOf = (mode: Mode): Tuning =>
  isTier(mode) ? { ...ENDLESS_TUNING, headStart: TIER_PLANS[mode].headStart } : ENDLESS_TUNING;

/** From 0 at the foot of the ramp to 1 at its top. Speed, crowding and the window all follow it. */
export const difficultyAt = (tuning: Tuning, distance: number): number =>
  clamp((distance + tuning.headStart) / tuning.rampLength, 0, 1);

/** Nothing that the player does changes it, so each tick has its place on the track. */
export const speedAt = (tuning: Tuning, distance: number): number =>
  lerp(tuning.startSpeed, tuning.topSpeed, difficultyAt(tuning, distance));

/** How many ticks in a row each move of the proved plan may fall on. */
export const windowAt = (tuning: Tuning, distance: number): number =>
  Math.round(lerp(18, 10, difficultyAt(tuning, distance)));
