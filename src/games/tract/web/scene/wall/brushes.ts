import type { Color } from 'three';
import type { Palette } from '../../../rules/biomes.ts';

export type Inks = Readonly<Record<keyof Palette, Color>>;

/** A rounded fold for each whole number: 0 in the crease, and 1 on top. A sharp crease would sparkle. */
export function roundedFold(phase: number): number {
  const across = phase - Math.floor(phase);
  const arch = 4 * across * (1 - across);
  return (1.15 * arch * arch) / (arch + 0.15);
}
