// Without a graphics card, reading a second texture is a third of the wall's cost. So its light is painted on.
import { clamp } from '../../../../../core/numbers.ts';

/** Colours are stored this much darker, to leave room for slopes that catch the light. */
export const HEADROOM = 1.4;

/** The lean, round the tube and down it, at which wet flesh usually mirrors the lamp. */
const GLINT = { x: 0.1, y: -0.3 };

/** The skin as the lamp shows it from its usual place, behind and above. Takes what `WallTile.bake` gives. */
export function withReliefPainted(skin: Uint8Array, relief: Uint8Array, shine: number): Uint8Array {
  const painted = skin.slice();
  for (let at = 0; at < skin.length; at += 4) {
    const x = (relief[at] ?? 0) / 127.5 - 1;
    const y = (relief[at + 1] ?? 0) / 127.5 - 1;
    const light = Math.max(0, 1 - 0.7 * y + 0.3 * x);
    const wet = Math.max(0, 1 - 22 * ((x - GLINT.x) ** 2 + (y - GLINT.y) ** 2));
    const glint = 0.6 * wet * wet * wet * shine * (relief[at + 2] ?? 0);
    for (let channel = at; channel < at + 3; channel++)
      painted[channel] = clamp(((skin[channel] ?? 0) * light + glint) / HEADROOM + 0.5, 0, 255);
  }
  return painted;
}
