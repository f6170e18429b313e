// Finds the mistake behind a loss. It need not be the last thing that the player did.

import { at } from '../../../core/lists.ts';
import type { Span } from '../../../core/playback.ts';
import type { Hazard, Timetable } from './hazards.ts';
import { hasWindow } from './prover.ts';

export interface Blame {
  /** The track as it lay ahead just before the mistake, up to the obstacle that was hit. */
  readonly ahead: Timetable;
  /** The take-off that lost the run. Null when the run was lost by doing nothing. */
  readonly takeOff: number | null;
}

/** What is left after a jump on tick `takeOff`, or undefined if the jump itself hits something. */
export function afterJump({ hazards, airTicks }: Timetable, takeOff: number): Timetable | undefined {
  const landing = takeOff + airTicks - 1;
  const isSurvived = ({ contact, takeOffs, duckable }: Hazard) =>
    (duckable && contact.last < takeOff) || (takeOff >= takeOffs.first && takeOff <= takeOffs.last);
  if (!hazards.every((hazard) => hazard.contact.first >= landing || isSurvived(hazard))) return undefined;
  return { hazards: hazards.filter(({ contact }) => contact.first >= landing), airTicks, ready: landing + 1 };
}

function survives(timetable: Timetable, takeOff: number): Timetable | undefined {
  const rest = afterJump(timetable, takeOff);
  return rest && hasWindow(rest, 1) ? rest : undefined;
}

export function findBlame(timetable: Timetable, takeOffs: readonly number[]): Blame {
  let ahead = timetable;
  let wasted: Blame | undefined;
  for (const takeOff of takeOffs) {
    const rest = survives(ahead, takeOff);
    if (!rest) return { ahead, takeOff };
    wasted = rest.hazards.length === ahead.hazards.length ? { ahead, takeOff } : undefined;
    ahead = rest;
  }
  // A jump that came down just short of a trap was meant for it, even if a second was possible.
  const { contact, duckable } = at(ahead.hazards, ahead.hazards.length - 1);
  const fellShort = !duckable && contact.first - ahead.ready < ahead.airTicks / 2;
  return wasted && fellShort ? wasted : { ahead, takeOff: null };
}

/** The unbroken span of take-offs, nearest to `tick`, that clear the next trap and leave the rest winnable. */
export function roomNear(ahead: Timetable, tick: number): Span | undefined {
  const target = ahead.hazards.find((hazard) => !hazard.duckable);
  if (!target) return undefined;
  const spans: { first: number; last: number }[] = [];
  const { first, last } = target.takeOffs;
  for (let takeOff = Math.max(ahead.ready, first); takeOff <= last; takeOff++) {
    if (!survives(ahead, takeOff)) continue;
    const open = spans.at(-1);
    if (open?.last === takeOff - 1) open.last = takeOff;
    else spans.push({ first: takeOff, last: takeOff });
  }
  const distance = (span: Span) => Math.max(span.first - tick, tick - span.last);
  return spans.sort((left, right) => distance(left) - distance(right))[0];
}
