// Landing earlier never hurts, so all that matters after each hazard is one number: the earliest
// tick on which the runner is sure to be ready to jump again. docs/fairness.md has the argument.

import { at } from '../../../core/lists.ts';
import type { Span } from '../../../core/playback.ts';
import type { Hazard, Timetable } from './hazards.ts';

const NEVER = Number.POSITIVE_INFINITY;

/** A proof that grows hazard by hazard, and can take the last one back. */
export interface Proof {
  readonly airTicks: number;
  readonly hazards: Hazard[];
  /** `ready[k]` is the earliest next take-off with the first k hazards survived. */
  readonly ready: number[];
}

export function startProof(airTicks: number, ready: number): Proof {
  return { airTicks, hazards: [], ready: [ready] };
}

/** Adds `hazard` if it can be survived with `window` ticks for the jump; otherwise changes nothing. */
export function extendProof(proof: Proof, hazard: Hazard, window: number): boolean {
  const index = proof.hazards.push(hazard) - 1;
  let ready = canDuck(proof, index) ? hazard.contact.last + 1 : NEVER;
  for (const { takeOffs } of leapsEndingAt(proof, index, window, NEVER)) {
    ready = Math.min(ready, takeOffs.first + window - 1 + proof.airTicks);
  }
  if (ready === NEVER) proof.hazards.pop();
  else proof.ready.push(ready);
  return ready !== NEVER;
}

export function cutProof(proof: Proof, hazardCount: number): void {
  proof.hazards.length = hazardCount;
  proof.ready.length = hazardCount + 1;
}

/** Down pressed in the air ducks on the landing tick, which is the one before `ready`. */
function canDuck(proof: Proof, index: number): boolean {
  const { duckable, contact } = at(proof.hazards, index);
  return duckable && at(proof.ready, index) - 1 <= contact.first;
}

/** One jump that clears every hazard from number `from` to a given one. */
interface Leap {
  readonly from: number;
  readonly takeOffs: Span;
}

function leapsEndingAt(proof: Proof, index: number, window: number, latest: number): Leap[] {
  const leaps: Leap[] = [];
  let first = -NEVER;
  let last = latest;
  for (let from = index; from >= 0; from--) {
    const { takeOffs } = at(proof.hazards, from);
    first = Math.max(first, takeOffs.first);
    last = Math.min(last, takeOffs.last);
    if (last - first + 1 < window) break;
    const earliest = Math.max(first, at(proof.ready, from));
    if (last - earliest + 1 >= window) leaps.push({ from, takeOffs: { first: earliest, last } });
  }
  return leaps;
}

function prove({ hazards, airTicks, ready }: Timetable, window: number): Proof | undefined {
  const proof = startProof(airTicks, ready);
  return hazards.every((hazard) => extendProof(proof, hazard, window)) ? proof : undefined;
}

export function hasWindow(timetable: Timetable, window: number): boolean {
  return prove(timetable, window) !== undefined;
}

/** 0 when nothing wins. A track that needs no jump counts as one whole jump wide. */
export function widestWindow(timetable: Timetable): number {
  let proved = 0;
  let refuted = timetable.airTicks + 1;
  while (refuted - proved > 1) {
    const middle = (proved + refuted) >> 1;
    if (hasWindow(timetable, middle)) proved = middle;
    else refuted = middle;
  }
  return proved;
}

/**
 * The jumps of a winning plan, each a span of `window` ticks in the middle of the room that it has.
 * Undefined when there is no such plan.
 */
export function jumpWindows(timetable: Timetable, window: number): Span[] | undefined {
  const proof = prove(timetable, window);
  if (!proof) return undefined;
  const jumps: Span[] = [];
  let landed = 0;
  for (const { takeOffs } of chooseLeaps(proof, window)) {
    // The mean of the earliest and the latest winning schedule wins too.
    const earliest = Math.max(takeOffs.first, landed);
    const first = (earliest + takeOffs.last - window + 1) >> 1;
    jumps.push({ first, last: first + window - 1 });
    landed = earliest + window - 1 + proof.airTicks;
  }
  return jumps;
}

/** Works back from the end, ducking where it can and otherwise taking the roomiest jump. */
function chooseLeaps(proof: Proof, window: number): Leap[] {
  const room = ({ takeOffs }: Leap) => takeOffs.last - takeOffs.first;
  const leaps: Leap[] = [];
  let readyBy = NEVER;
  for (let index = proof.hazards.length - 1; index >= 0; index--) {
    const { contact } = at(proof.hazards, index);
    if (canDuck(proof, index) && contact.last < readyBy) {
      readyBy = contact.first + 1;
      continue;
    }
    const options = leapsEndingAt(proof, index, window, readyBy - proof.airTicks);
    const leap = options.reduce((best, option) => (room(option) > room(best) ? option : best));
    leaps.push(leap);
    readyBy = leap.takeOffs.last - window + 1;
    index = leap.from;
  }
  return leaps.reverse();
}
