import { type Motion, startMotion } from '../motion.ts';
import { emptyRing, type Ring } from '../ring.ts';
import type { Tuning } from '../tuning.ts';
import { type Builder, laySegment, newBuilder } from './builder.ts';
import { ENDLESS_TUNING, PERKS, type Perks } from './ramp.ts';
import {
  BUILT_AHEAD,
  blankCoin,
  type Coin,
  listedTrack,
  type Power,
  pooledTrack,
  type Track,
  type TrackList,
} from './track.ts';

export interface EndlessSetup {
  readonly mode: 'endless' | 'daily';
  readonly seed: string;
  readonly tuning: Tuning;
  readonly perks: Perks;
  /** A replay carries the track as far as it was seen. Without it, the track is built from the seed. */
  readonly track?: TrackList;
}

export interface Endless {
  readonly perks: Perks;
  /** Its obstacles are the run's own. */
  readonly track: Omit<Track, 'obstacles'>;
  readonly builder: Builder | null;
  /** The jetpack's own trail. */
  readonly skyCoins: Ring<Coin>;
  /** The numbers of the first coin, sky coin and pickup that are not yet out of play, and of the segment. */
  nextCoin: number;
  nextSkyCoin: number;
  nextPickup: number;
  segment: number;
  /** Each coin adds one, and one more for each step of the combo. */
  coins: number;
  combo: number;
  comboUntil: number;
  nearMisses: number;
  power: Power | null;
  powerFrom: number;
  powerUntil: number;
  /** The last tick on which the runner would have been hit by the next obstacle, had it been there. */
  exposedAt: number;
  /** Ticks spent on foot over a pit. */
  coyoteSpent: number;
  /** The numbers of the last obstacle that was nearly hit, and of the last that a shield broke. */
  grazed: number;
  smashed: number;
}

export interface EndlessRun extends Motion {
  readonly endless: Endless;
}

export function endlessSetup(seed: string, mode: EndlessSetup['mode'] = 'endless'): EndlessSetup {
  return { mode, seed, tuning: ENDLESS_TUNING, perks: PERKS };
}

export function startEndlessRun(setup: EndlessSetup): EndlessRun {
  const { obstacles, ...track } = setup.track ? listedTrack(setup.track) : pooledTrack();
  const endless: Endless = {
    perks: setup.perks,
    track,
    builder: setup.track ? null : newBuilder(setup.seed),
    skyCoins: emptyRing(48, blankCoin),
    nextCoin: 0,
    nextSkyCoin: 0,
    nextPickup: 0,
    segment: 0,
    coins: 0,
    combo: 0,
    comboUntil: 0,
    nearMisses: 0,
    power: null,
    powerFrom: 0,
    powerUntil: 0,
    exposedAt: 0,
    coyoteSpent: 0,
    grazed: -1,
    smashed: -1,
  };
  const run = Object.assign(startMotion(setup.tuning, obstacles), { endless });
  buildAhead(run);
  return run;
}

export function buildAhead({ endless: { builder, track }, obstacles, distance }: EndlessRun): void {
  while (builder && builder.lastX < distance + BUILT_AHEAD) laySegment(builder, { ...track, obstacles });
}
