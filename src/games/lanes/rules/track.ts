// The track as a run meets it: dealt as it goes, or read from a replay.

import { type Builder, newBuilder, segmentsTo, type Track, trySegment } from './builder.ts';
import type { Coin } from './coins.ts';
import { endOf, type Obstacle } from './obstacles.ts';
import type { Pickup } from './powers.ts';
import { FAR_SIGHT } from './sight.ts';
import { TIER_PLANS } from './tiers.ts';
import { isTier, type Mode, type Tuning, tuningOf } from './tuning.ts';

export interface Setup {
  readonly mode: Mode;
  readonly seed: string;
  readonly tuning: Tuning;
  /** To a tier's finish line. */
  readonly length?: number | undefined;
  /** A replay carries it. Without it, the seed deals it. */
  readonly track?: Track;
}

export const dealSetup = (mode: Mode, seed: string): Setup => ({
  mode,
  seed,
  tuning: tuningOf(mode),
  ...(isTier(mode) && { length: TIER_PLANS[mode].length }),
});

export const builderOf = ({ seed, tuning, length }: Setup): Builder => newBuilder(seed, tuning, length);

/** All that begins before `distance`. */
export const cutTrack = ({ obstacles, coins, pickups }: Track, distance: number): Track => ({
  obstacles: obstacles.filter(({ z }) => z < distance),
  coins: coins.filter(([z]) => z < distance),
  pickups: pickups.filter(({ z }) => z < distance),
});

export function listTrack(setup: Setup, distance: number): Track {
  const obstacles: Obstacle[] = [];
  const coins: Coin[] = [];
  const pickups: Pickup[] = [];
  for (const segment of segmentsTo(builderOf(setup), distance)) {
    obstacles.push(...segment.obstacles);
    coins.push(...segment.coins);
    pickups.push(...segment.pickups);
  }
  return cutTrack({ obstacles, coins, pickups }, distance);
}

/** What is around the runner. What falls behind is dropped, so memory stays flat. */
export interface Surroundings {
  obstacles: Obstacle[];
  coins: Coin[];
  pickups: Pickup[];
  /** The lists are whole up to here. */
  reach: number;
  readonly source: { readonly builder: Builder } | { readonly track: Track; readonly read: Counts };
}

type Counts = Record<keyof Track, number>;

/** Dealing starts this far ahead and takes one try a tick, so that no frame waits for a proof. */
const DEALT_AHEAD = FAR_SIGHT + 30;
const KEPT_BEHIND = 10;

export function surroundingsOf(setup: Setup): Surroundings {
  const { track } = setup;
  const source = track
    ? { track, read: { obstacles: 0, coins: 0, pickups: 0 } }
    : { builder: builderOf(setup) };
  const around = { obstacles: [], coins: [], pickups: [], reach: 0, source };
  moveOn(around, 0);
  return around;
}

function readOn(track: Track, read: Counts, reach: number): Track {
  const next = <Item>(name: keyof Track, items: readonly Item[], zOf: (item: Item) => number) => {
    const first = read[name];
    for (let item = items[first]; item && zOf(item) < reach; item = items[read[name]]) read[name]++;
    return items.slice(first, read[name]);
  };
  return {
    obstacles: next('obstacles', track.obstacles, ({ z }) => z),
    coins: next('coins', track.coins, ([z]) => z),
    pickups: next('pickups', track.pickups, ({ z }) => z),
  };
}

function extend(around: Surroundings, distance: number): void {
  const { source } = around;
  const isDealt = 'builder' in source;
  const more = isDealt
    ? trySegment(source.builder)
    : readOn(source.track, source.read, around.reach + FAR_SIGHT);
  if (!more) return;
  around.reach = isDealt ? source.builder.distance : around.reach + FAR_SIGHT;
  if (isDealt && around.reach >= (source.builder.length ?? Number.POSITIVE_INFINITY))
    around.reach = Number.MAX_VALUE;
  const behind = distance - KEPT_BEHIND;
  around.obstacles = [...around.obstacles.filter((obstacle) => endOf(obstacle) > behind), ...more.obstacles];
  around.coins = [...around.coins.filter(([z]) => z > behind), ...more.coins];
  around.pickups = [...around.pickups.filter(({ z }) => z > behind), ...more.pickups];
}

export function moveOn(around: Surroundings, distance: number): void {
  if (around.reach < distance + DEALT_AHEAD) extend(around, distance);
  while (around.reach < distance + FAR_SIGHT) extend(around, distance);
}
