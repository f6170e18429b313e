import type { Sound } from '../../../platform/browser/sound.ts';
import type { Cue } from '../rules/client.ts';

export const CUE_SOUNDS: Readonly<Partial<Record<Cue, Sound>>> = {
  start: [0.5, 0, 160, 0.04, 0.08, 0.3, 4, 0.8, 3, 0, 0, 0, 0, 2],
  step: [0.14, 0, 95, 0, 0.005, 0.03, 4, 1, -3],
  bump: [0.4, 0, 62, 0, 0.02, 0.07, 1, 2, -1],
  key: [0.7, 0, 659, 0.005, 0.26, 0.3, 1, 1.4, 0, 0, 165, 0.07, 0.08],
  compass: [0.55, 0, 880, 0, 0.08, 0.25, 0, 1.5, 0, 0, 440, 0.08],
  artifact: [0.6, 0, 220, 0.05, 0.16, 0.35, 1, 0.8, 6],
  locked: [0.6, 0, 130, 0, 0.12, 0.08, 2, 2, 0, 0, -30, 0.08],
  rival: [0.5, 0, 196, 0.06, 0.2, 0.4, 1, 1, 0, 0, 12, 0.14],
  out: [0.6, 0, 300, 0.02, 0.1, 0.2, 0, 1, 12],
};

export const COUNT: Sound = [0.45, 0, 440, 0, 0.06, 0.08, 1];
export const VICTORY: Sound = [0.8, 0, 392, 0.01, 0.5, 0.45, 1, 1, 0, 0, 98, 0.1, 0.11];
export const DEFEAT: Sound = [0.7, 0, 294, 0.01, 0.45, 0.5, 1, 1, 0, 0, -37, 0.16, 0.17];
