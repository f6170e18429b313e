// Coins lie on the path of a proved plan, so following all of them always wins.
import type { Span } from '../../../../core/playback.ts';
import { chance, nextFloat, type Random } from '../../../../core/random.ts';
import { type Body, fall, JUMP, standingBody, takeInput } from '../body.ts';
import { FEET_ROW, RUNNER_RIGHT } from '../field.ts';
import { advanceScroll, type Scroll } from '../hazards.ts';
import { middleOf } from '../plan.ts';
import { recycle } from '../ring.ts';
import { roundUpToStep } from '../spacing.ts';
import { ENDLESS_TUNING } from './ramp.ts';
import type { Power, Track } from './track.ts';

const COIN_SPACING = 2;
const ARC_CHANCE = 0.5;
const LINE_CHANCE = 0.45;
/** The share of arcs that follow the last tick of their window instead of its middle. */
const LURE_SHARE = 0.35;

const POWER_TICKS: Readonly<Record<Power, number>> = { magnet: 625, shield: 440, jetpack: 375 };

/** A runner who goes ahead along the plan and drops treasure. */
export interface Scout extends Scroll {
  readonly body: Body;
  lastCoinX: number;
}

export function newScout(firstCoinX: number): Scout {
  return { tick: 0, distance: 0, passed: 0, body: standingBody(), lastCoinX: firstCoinX - COIN_SPACING };
}

const reachOf = (scout: Scout) => roundUpToStep(scout.distance + RUNNER_RIGHT);

function advance(scout: Scout, input: number): void {
  takeInput(scout.body, input, ENDLESS_TUNING);
  fall(scout.body, ENDLESS_TUNING);
  advanceScroll(scout, ENDLESS_TUNING);
}

function dropCoin(scout: Scout, track: Track): void {
  const x = reachOf(scout);
  if (x < scout.lastCoinX + COIN_SPACING) return;
  const coin = recycle(track.coins);
  coin.x = x;
  coin.y = scout.body.onGround ? FEET_ROW : roundUpToStep(scout.body.y + 0.5);
  coin.taken = false;
  scout.lastCoinX = x;
}

/** Runs along the floor up to and including `tick`. */
export function runTo(scout: Scout, tick: number, track: Track, withCoins: boolean): void {
  while (scout.tick < tick) {
    advance(scout, 0);
    if (withCoins) dropCoin(scout, track);
  }
}

export const rollLine = (random: Random): boolean => chance(random, LINE_CHANCE);

export function jumpWithCoins(scout: Scout, window: Span, track: Track, random: Random, rich: boolean): void {
  const roll = nextFloat(random) / ARC_CHANCE;
  const takeOff = roll < LURE_SHARE ? window.last : middleOf(window);
  runTo(scout, takeOff - 1, track, rich || rollLine(random));
  for (advance(scout, JUMP); !scout.body.onGround; advance(scout, 0)) {
    if (rich || roll < 1) dropCoin(scout, track);
  }
}

/** Hangs a power-up at the top of the jump, and returns its last tick. */
export function jumpForPower(scout: Scout, window: Span, track: Track, power: Power): number {
  runTo(scout, middleOf(window) - 1, track, false);
  advance(scout, JUMP);
  while (scout.body.velocity < 0) advance(scout, 0);
  const pickup = recycle(track.pickups);
  pickup.x = reachOf(scout);
  pickup.y = Math.round(scout.body.y) + 1;
  pickup.power = power;
  pickup.until = scout.tick + POWER_TICKS[power];
  while (!scout.body.onGround) advance(scout, 0);
  return pickup.until;
}
