// A level as its file has it. Angles are degrees around the tube: 0 is right and 90 is up.
import type { BossId } from './balance.ts';
import type { BiomeId } from './biomes.ts';
import type { EnemyId, HazardId, PickupId } from './enemies.ts';

interface Bend {
  /** Degrees turned to the right, and upward, over the whole segment. */
  readonly yaw?: number;
  readonly pitch?: number;
  /** The tube snakes this many degrees to either side, `turns` times (once, unless it says). */
  readonly wind?: number;
  readonly turns?: number;
}

interface Squeeze {
  /** The share of the radius that is lost at its tightest. */
  readonly amount: number;
  /** Where that is, as a share of the segment; the middle unless it says. */
  readonly at?: number;
  /** Its whole length. It is cut short where it would leave the segment. */
  readonly span?: number;
  /** The side that it comes from; all sides unless it says. */
  readonly from?: number;
}

export interface Segment {
  readonly name: string;
  readonly biome: BiomeId;
  readonly length: number;
  readonly radius: number;
  readonly bend?: Bend;
  readonly squeeze?: Squeeze;
}

export const HINTS = [
  'steer',
  'shoot',
  'charge',
  'roll',
  'boost',
  'brake',
  'gates',
  'coat',
  'sample',
] as const;

export type Hint = (typeof HINTS)[number];

interface Marker {
  readonly s: number;
  /** A lesson to show as the ship comes near. */
  readonly hint?: Hint;
}

interface Placed extends Marker {
  readonly theta?: number;
  /** A share of the safe radius there. */
  readonly rho?: number;
  /** A group: each member is `spread` further down the tube, and `turn` degrees further around it. */
  readonly count?: number;
  readonly spread?: number;
  readonly turn?: number;
}

export interface HazardEvent extends Placed {
  readonly type: 'hazard';
  readonly id: HazardId;
  /** A zone's length. This, `size` and `period` default to combat balance. */
  readonly span?: number;
  readonly size?: number;
  readonly period?: number;
  /** Where in its period it starts, from 0 to 1. */
  readonly phase?: number;
}

export interface BossEvent extends Marker {
  readonly type: 'boss';
  readonly id: BossId;
  /** How far a boss that flees may get, over all of its phases. */
  readonly span?: number;
}

export type PlacedEvent =
  | (Placed & { readonly type: 'enemy'; readonly id: EnemyId })
  | (Placed & { readonly type: 'pickup'; readonly id: PickupId })
  | (Placed & { readonly type: 'gate' })
  | HazardEvent;

export type LevelEvent = PlacedEvent | BossEvent | (Marker & { readonly type: 'checkpoint' });

/** It is cleared at the end of its tube or, if it has a boss, when that is beaten. */
export interface Level {
  readonly schema: 1;
  readonly id: string;
  readonly name: string;
  /** `time` is in seconds. */
  readonly par: { readonly time: number; readonly score: number };
  readonly next?: string | null;
  readonly skeleton?: boolean;
  readonly segments: readonly Segment[];
  readonly events: readonly LevelEvent[];
}
