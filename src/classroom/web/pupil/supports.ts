// What a pupil has chosen for this device. The teacher never sees it.

import { browserMemory } from '../../../platform/browser/tab-memory.ts';
import { shapedLike } from '../kept.ts';

const USUAL = {
  isLarge: false,
  isLight: false,
  hasSound: false,
  vibrates: true,
  /** The name of the voice that reads questions aloud, or none. */
  voice: '',
  /** The figure that they last chose, or -1. */
  look: -1,
};

export type Supports = typeof USUAL;

const memory = browserMemory('summit.supports');

export const supports = shapedLike(USUAL, memory.readJson());

export function applySupports(): void {
  document.documentElement.classList.toggle('large-text', supports.isLarge);
  document.documentElement.classList.toggle('light', supports.isLight);
}

export function choose(change: Partial<Supports>): void {
  memory.write(JSON.stringify(Object.assign(supports, change)));
  applySupports();
}
