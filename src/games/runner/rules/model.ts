// A model of a player: it aims at the middle of each window, and misses by a normal error.
import { nextNormal, type Random } from '../../../core/random.ts';
import { afterJump } from './blame.ts';
import { jumpMemory } from './body.ts';
import { TICK_MS } from './field.ts';
import type { Span, Timetable } from './hazards.ts';
import { bestPlan, duckSpans, type Plan } from './plan.ts';
import type { Tuning } from './tuning.ts';

/** About as many as fit on the screen. */
const HAZARDS_IN_VIEW = 4;

/** The jumps that the model makes, each planned afresh from where the last one really fell. */
export function modelPlan(timetable: Timetable, tuning: Tuning, random: Random, errorMs: number): Plan {
  const jumps: Span[] = [];
  let ahead: Timetable | undefined = timetable;
  while (ahead) {
    const firstJumped: number = ahead.hazards.findIndex((hazard) => !hazard.duckable);
    const window = bestPlan({ ...ahead, hazards: ahead.hazards.slice(0, firstJumped + HAZARDS_IN_VIEW) })
      ?.jumps[0];
    if (firstJumped < 0 || !window) break;
    const pressed = Math.round((window.first + window.last) / 2 + (nextNormal(random) * errorMs) / TICK_MS);
    if (pressed < ahead.ready - jumpMemory(tuning)) break;
    const takeOff: number = Math.max(pressed, ahead.ready);
    jumps.push({ first: takeOff, last: takeOff });
    ahead = afterJump(ahead, takeOff);
  }
  return { window: 1, jumps, ducks: duckSpans(timetable) };
}
