// The barriers that have a round opening.
import { at } from '../../../../../../core/lists.ts';
import { clamp, lerp } from '../../../../../../core/numbers.ts';
import {
  blend,
  type Colour,
  glowing,
  lathe,
  type Model,
  type Paint,
} from '../../../../../../platform/browser/webgl/modelling.ts';

/** Rings from the back of the hole, over its lip and out to the wall: how far out each is, and its z. */
const RINGS: readonly (readonly [out: number, z: number])[] = [
  [0.02, -1],
  [0, 0],
  [0.004, 0.7],
  [0.014, 1],
  [0.028, 0.9],
  ...[0.04, 0.07, 0.1, 0.135, 0.17, 0.21, 0.25, 0.3, 0.35, 0.42, 0.5, 0.62, 1].map(
    (out) => [out, 0.5] as const,
  ),
];
const LIP_RINGS = 4;
const IRIS_WIDTH = 24;

/**
 * A wall with a hole. Its girth is the hole's radius; its size is its width beyond that, and half its depth.
 * `relief` is from -1 in a crease to 1 on a ridge.
 */
function iris(
  lip: Colour,
  ridge: Colour,
  crease: Colour,
  relief: (ring: number, angle: number) => number,
): Model {
  const last = RINGS.length - 1;
  const paint: Paint = (u, v) =>
    v * last < LIP_RINGS + 0.5 ? lip : blend(crease, ridge, 0.55 + 0.5 * relief(v * last, 2 * Math.PI * u));
  const wall = lathe([48, last], paint, (v, angle) => {
    const ring = Math.min(last - 1, Math.floor(v * last));
    const [[out, z], [nextOut, nextZ]] = [at(RINGS, ring), at(RINGS, ring + 1)];
    const share = v * last - ring;
    const rise = 0.5 * clamp(v * last - LIP_RINGS, 0, 1) * relief(v * last, angle);
    return [1 + IRIS_WIDTH * lerp(out, nextOut, share), lerp(z, nextZ, share) + rise];
  });
  return {
    parts: [wall],
    split([x, y, z]) {
      const radius = Math.hypot(x, y);
      const out = (radius - 1) / IRIS_WIDTH / radius;
      return [
        [x * out, y * out, z],
        [x / radius, y / radius, 0],
      ];
    },
  };
}

const pleats = (count: number, twist: number) => (ring: number, angle: number) =>
  Math.sin(count * angle + twist * ring);

export const VALVE = iris(glowing(0xffe9c4), 0xf2688a, 0x7c1c44, pleats(12, 0.35));
export const CLENCH = iris(glowing(0xffd98a), glowing(0xe89040, 0.3), 0x5c1870, pleats(8, -0.8));
export const COIL = iris(glowing(0xffffff), glowing(0xf6e8c8, 0.2), 0x8a4448, pleats(1, 2.1));
export const PYLORUS = iris(0x3a0a30, 0x8c2440, 0x1c0414, pleats(12, 0.2));
export const SURGE = iris(
  glowing(0xfaffd8),
  glowing(0xb4ee34, 0.8),
  glowing(0x2c7a10, 0.7),
  (ring, angle) => 0.6 * Math.sin(5 * angle + 1.3 * ring) + 0.4 * Math.sin(9 * angle - 0.9 * ring),
);
