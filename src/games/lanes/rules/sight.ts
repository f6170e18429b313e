// What the player can see, and from when. The scene's camera and fog are set from these numbers.
import { endOf, type Obstacle, ROLL_SHARE, SHAPES } from './obstacles.ts';

/** The chase camera at its lowest. It moves sideways by the share `follow` of what the runner does. */
export const CAMERA = { behind: 6.2, height: 5.4, follow: 0.5 } as const;

/** Anything nearer the runner than this stands out from the fog. */
export const CLEAR_SIGHT = 64;
/** Nothing further than this is drawn. */
export const FAR_SIGHT = 100;

/** 1.2 s. */
export const REACTION_TICKS = 75;

/** How much of an obstacle's top must show for it to count as seen. A cart shows its whole roof. */
const SEEN_BAND = 0.4;

const seenHeightOf = ({ kind }: Obstacle): number => SHAPES[kind].top - (kind === 'cart' ? 0 : SEEN_BAND);

/**
 * The runner's distance from which `obstacle` stays in plain sight. Only what is in its own lane can hide
 * it: the camera looks over the other lanes, wherever the runner is.
 */
export function seenFrom(obstacle: Obstacle, others: readonly Obstacle[]): number {
  const { z, lane, runway = 0 } = obstacle;
  const drop = CAMERA.height - seenHeightOf(obstacle);
  let distance = Math.min(z + runway - CLEAR_SIGHT, z - CLEAR_SIGHT / (1 + ROLL_SHARE));
  for (const other of others) {
    const otherDrop = CAMERA.height - SHAPES[other.kind].top;
    if (other.lane !== lane || other.z >= z || other.kind === 'pit' || otherDrop >= drop) continue;
    // Where the line from the obstacle over the other's far edge rises to the camera.
    const camera = z - ((z - endOf(other)) * drop) / (drop - otherDrop);
    distance = Math.max(distance, camera + CAMERA.behind);
  }
  return distance;
}
