import { FIELD_COLUMNS } from '../field.ts';
import type { Obstacle } from '../obstacles.ts';
import { emptyRing, fullRing, type Ring } from '../ring.ts';

export const POWERS = ['magnet', 'shield', 'jetpack'] as const;

export type Power = (typeof POWERS)[number];

/** Whether traps and pits cannot hurt its holder. */
export const protects = (power: Power | null): boolean => power === 'shield' || power === 'jetpack';

export interface Coin {
  x: number;
  y: number;
  taken: boolean;
}

interface Pickup {
  x: number;
  y: number;
  power: Power;
  /** Its last tick, fixed when it is laid, so that the track can be clear when it ends. */
  until: number;
}

interface Segment {
  x: number;
  name: string;
}

/** Everything on the endless track, each kind in order of `x`. */
export interface Track {
  readonly obstacles: Ring<Obstacle>;
  readonly coins: Ring<Coin>;
  readonly pickups: Ring<Pickup>;
  readonly segments: Ring<Segment>;
}

/** A stretch of track written out, as a replay carries it. */
export interface TrackList {
  readonly obstacles: Obstacle[];
  readonly coins: [x: number, y: number][];
  readonly pickups: Pickup[];
  readonly segments: Segment[];
}

/** The track is always finished this far past the screen's left edge. */
export const BUILT_AHEAD = FIELD_COLUMNS + 20;

export const blankCoin = (): Coin => ({ x: 0, y: 0, taken: false });

/** Each pool holds more than `BUILT_AHEAD` columns and the longest segment can need. */
export function pooledTrack(): Track {
  return {
    obstacles: emptyRing<Obstacle>(32, () => ({ x: 0, kind: 'pit', width: 0 })),
    coins: emptyRing(192, blankCoin),
    pickups: emptyRing<Pickup>(4, () => ({ x: 0, y: 0, power: 'magnet', until: 0 })),
    segments: emptyRing(16, () => ({ x: 0, name: '' })),
  };
}

export function listedTrack(list: TrackList): Track {
  return {
    obstacles: fullRing(list.obstacles),
    coins: fullRing(list.coins.map(([x, y]) => ({ x, y, taken: false }))),
    pickups: fullRing(list.pickups),
    segments: fullRing(list.segments),
  };
}
