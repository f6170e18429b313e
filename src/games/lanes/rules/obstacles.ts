// What stands on the track, and its size. Stored replays fix these sizes for a rules version.

export const LANES = [-1, 0, 1] as const;
export const LANE_WIDTH = 2;
export const OBSTACLE_WIDTH = 1.7;
export const ROOF_HEIGHT = 1.8;
export const RAMP_LENGTH = 5;

export const KINDS = ['hurdle', 'beam', 'wall', 'pit', 'cart', 'rolling'] as const;
export type Kind = (typeof KINDS)[number];

export interface Obstacle {
  readonly kind: Kind;
  /** -1 is the left lane. */
  readonly lane: number;
  /** Where the runner meets its front. */
  readonly z: number;
  readonly length: number;
  /** A cart's first metres slope up to its roof. */
  readonly ramp?: true;
  /** How far beyond `z` a rolling cart waits. */
  readonly runway?: number;
}

/** Heights above the floor. What is solid can be stood on. A pit's top is that of the posts that mark it. */
export const SHAPES: Readonly<Record<Kind, { bottom: number; top: number; isSolid: boolean }>> = {
  hurdle: { bottom: 0, top: 0.75, isSolid: false },
  beam: { bottom: 1.1, top: 2.1, isSolid: false },
  wall: { bottom: 0, top: 2.2, isSolid: true },
  pit: { bottom: 0, top: 0.75, isSolid: false },
  cart: { bottom: 0, top: ROOF_HEIGHT, isSolid: true },
  rolling: { bottom: 0, top: 2.2, isSolid: true },
};

/** A rolling cart comes at this share of the runner's speed. */
export const ROLL_SHARE = 0.5;

/** Where its front is when the runner is at `distance`. */
export const frontOf = ({ z, runway }: Obstacle, distance: number): number =>
  runway === undefined ? z : z + Math.min(runway, (z - distance) * ROLL_SHARE);

/** The furthest that any of it ever is. */
export const endOf = ({ z, length, runway = 0 }: Obstacle): number => z + runway + length;

/** Its height at `depth` behind its front. */
export const topOf = ({ kind, ramp }: Obstacle, depth: number): number =>
  ramp ? ROOF_HEIGHT * Math.min(1, depth / RAMP_LENGTH) : SHAPES[kind].top;
