// The ship, at a hull radius of 1 and with its nose to -z, and what it collects and dodges.
import { TURN } from '../../../../../../core/trig.ts';
import {
  around,
  blob,
  faceted,
  fading,
  glowing,
  hoop,
  horn,
  lathe,
  limb,
  type Model,
  ORIGIN,
  paired,
  warped,
} from '../../../../../../platform/browser/webgl/modelling.ts';
import { DANGER, FRIEND, OVERDRIVE } from '../colours.ts';

const CREAM = glowing(0xfff8ec, 0.25);
const YELLOW = glowing(0xffc21e, 0.3);
const NAVY = 0x24407c;

export const SHIP: Model = {
  parts: [
    lathe(
      [16, 14],
      (_, v) => (v > 0.45 ? CREAM : YELLOW),
      (v) => [0.56 * Math.sin(Math.PI * v) ** 0.6, 1.05 * Math.cos(Math.PI * v)],
    ),
    hoop(0.55, 0.05, 0.1, NAVY),
    blob([0, 0.46, -0.15], [0.32, 0.36, 0.42], glowing(0x38c8f8, 0.55), 12),
    limb(
      (v) => [0.1, 0.45 + 0.5 * Math.min(1, 1.3 * v), 0.36 - 0.25 * v ** 4],
      () => 0.045,
      CREAM,
    ),
    blob([0.1, 0.96, 0.14], 0.085, glowing(0xff5a4a), 6),
    hoop(0.34, 0.075, 1.02, NAVY),
    blob([0, 0, 0.98], [0.3, 0.3, 0.1], glowing(FRIEND)),
    ...paired((side) => [
      blob([0.6 * side, -0.1, 0.35], [0.36, 0.07, 0.36], CREAM, 8),
      blob([0.86 * side, -0.12, 0.35], [0.16, 0.16, 0.45], glowing(0xff6238, 0.3), 8),
      blob([0.86 * side, -0.12, 0.76], 0.1, glowing(0xd8faff), 6),
      blob([0.5 * side, 0.2, 0.42], [0.06, 0.11, 0.12], glowing(FRIEND), 6),
    ]),
  ],
};

export const SCREW: Model = {
  parts: [...around(3, 0, blob([0.16, 0, 0], [0.15, 0.07, 0.03], NAVY, 6)), blob(ORIGIN, 0.07, CREAM, 6)],
};

/** A drop. */
export const COAT: Model = {
  parts: [
    warped(blob(ORIGIN, 1, glowing(0x48d4ff, 0.6), 14), ([x, y, z]) => {
      const taper = 0.75 * (y > 0 ? 1 - 0.75 * y * y : 1);
      return [x * taper, y > 0 ? 1.3 * y - 0.25 : 0.7 * y - 0.25, z * taper];
    }),
  ],
};

/** A bolt of lightning. */
export const BOLT: Model = {
  parts: [
    ...around(
      2,
      0,
      faceted(
        horn([-0.28, -0.12, 0], [0.35, 1.15, 0], 0.32, fading(glowing(OVERDRIVE, 0.7), glowing(0xfff6a0))),
      ),
    ),
    blob(ORIGIN, [0.55, 0.2, 0.25], glowing(OVERDRIVE, 0.7), 6),
  ],
};

/** A double helix. */
export const SAMPLE: Model = {
  parts: [
    ...paired((side) => [
      limb(
        (v) => [0.5 * side * Math.cos(TURN * v), 2 * v - 1, 0.5 * side * Math.sin(TURN * v)],
        () => 0.14,
        glowing(side < 0 ? 0x7dff8a : 0xffffff, 0.8),
        [5, 14],
      ),
    ]),
    ...[0.06, 0.28, 0.5, 0.72, 0.94].map((up) =>
      limb(
        (v) => [(v - 0.5) * Math.cos(TURN * up), 2 * up - 1, (v - 0.5) * Math.sin(TURN * up)],
        () => 0.07,
        glowing(0xffe45c),
        [4, 1],
      ),
    ),
  ],
};

/** A burr: dark at heart with hot spikes, where all that is the player's is smooth and pale. */
export const GLOB: Model = {
  parts: [
    blob(ORIGIN, 0.9, fading(glowing(0x30000c), glowing(0xff2050)), 8),
    ...around(7, 0, horn([0.6, 0, 0], [1.5, 0.3, 0], 0.34, fading(glowing(DANGER), glowing(0xffe86a)))),
  ],
};
