import type { TimedInput } from '../../../core/inputs.ts';
import type { Span } from '../../../core/playback.ts';
import { DUCK, JUMP, STAND } from './body.ts';
import type { Timetable } from './hazards.ts';
import { jumpWindows, widestWindow } from './prover.ts';

export interface Plan {
  readonly window: number;
  /** Jump once in each, on any of its ticks. */
  readonly jumps: readonly Span[];
  /** Be ducking, if on the ground, all through each. */
  readonly ducks: readonly Span[];
}

// Ducking on the last possible tick would win, and teach nothing to someone watching.
const DUCK_LEAD_TICKS = 14;
const DUCK_LINGER_TICKS = 4;

/** The plan with the widest window, or undefined when nothing wins. */
export function bestPlan(timetable: Timetable): Plan | undefined {
  const window = widestWindow(timetable);
  const jumps = window > 0 ? jumpWindows(timetable, window) : undefined;
  const ducks = timetable.hazards.filter((hazard) => hazard.duckable).map((hazard) => hazard.contact);
  return jumps && { window, jumps, ducks };
}

export const middleOf = (span: Span): number => (span.first + span.last) >> 1;

/** The plan as real inputs, none before tick `from`. `aim` picks the tick of each jump. */
export function planInputs(plan: Plan, aim: (window: Span) => number = middleOf, from = 1): TimedInput[] {
  const inputs = new Map<number, number>();
  const add = (tick: number, input: number) => inputs.set(tick, (inputs.get(tick) ?? 0) | input);
  const takeOffs = plan.jumps.map((window) => Math.max(from, aim(window)));
  for (const tick of takeOffs) add(tick, JUMP);
  let nextJump = 0;
  plan.ducks.forEach((duck, index) => {
    while ((takeOffs[nextJump] ?? duck.first) < duck.first) nextJump++;
    // A jump stands the runner up, so the duck must come after it.
    add(Math.max(duck.first - DUCK_LEAD_TICKS, (takeOffs[nextJump - 1] ?? 0) + 1, from), DUCK);
    const standAt = duck.last + DUCK_LINGER_TICKS;
    const nextDuck = plan.ducks[index + 1];
    if (!nextDuck || standAt < nextDuck.first - DUCK_LEAD_TICKS) add(standAt, STAND);
  });
  return [...inputs].sort(([left], [right]) => left - right);
}
