// What can be measured of a level without flying it. The laws, the pacing model and the charts share these.

import { sum } from '../../../core/numbers.ts';
import { hypot } from '../../../core/trig.ts';
import { fleeDistance } from '../rules/boss.ts';
import { type Course, courseOf } from '../rules/course.ts';
import type { BossEvent, Level } from '../rules/level.ts';
import { type Setup, type Tuning, tuningFor } from '../rules/setup.ts';
import type { World } from '../rules/world.ts';

/** Combat balance is written for this tier, and no tier changes what is measured here. */
export const PLAIN_TIER = 'journeyman';

export const plainTuning = (): Tuning => tuningFor(PLAIN_TIER);

export interface Survey extends Course, Setup {
  /** Where the flying ends: at the boss, or else at the end of the tube. */
  readonly end: number;
}

export function survey(level: Level, tuning: Tuning): Survey {
  const setup: Setup = { level, tuning, tier: PLAIN_TIER, from: 0 };
  const course = courseOf(setup);
  return { ...setup, ...course, end: Math.min(course.boss?.s ?? Infinity, course.world.length) };
}

export interface Measurement {
  readonly s: number;
  readonly free: number;
  /** The radius of the circle that the centre line follows there. */
  readonly turning: number;
  readonly radius: number;
}

/** For each segment: one at every unit, and one at the very middle of its squeeze. */
export function measureTube(world: World): Measurement[][] {
  return world.segments.map(({ length, squeeze }, beat) => {
    const steps = Math.ceil(length);
    const shares = [...Array.from({ length: steps }, (_, step) => step / steps), squeeze?.at ?? 0.5];
    return shares
      .sort((a, b) => a - b)
      .map((share) => {
        const s = (world.starts[beat] ?? 0) + share * length;
        const section = world.section(s);
        const { x, y } = world.curvature(s);
        return { s, free: world.freeRadius(section), turning: 1 / hypot(x, y), radius: section.radius };
      });
  });
}

export const least = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

/** The longest that one phase of a fight can last, in seconds. */
export function phaseLimit(event: BossEvent, { bosses, flight }: Tuning): number {
  const boss = bosses[event.id];
  return boss.speed > 0 ? fleeDistance(event, boss) / flight.cruiseSpeed : boss.seconds;
}

/** The stretches between checkpoints, counting the start and the end, and what each takes at par pace. */
export function legsOf({ checkpoints, end, tuning }: Survey) {
  const stops = checkpoints.filter((s) => s < end);
  return [0, ...stops].map((from, index) => {
    const to = stops[index] ?? end;
    return { from, to, seconds: (to - from) / tuning.flight.cruiseSpeed };
  });
}

export function killBudget({ placements, boss, tuning }: Survey): number {
  const { archetypes, enemies, habits, bosses } = tuning;
  const scores = placements.map(({ event }) => {
    if (event.type !== 'enemy') return 0;
    const archetype = enemies[event.id];
    return archetypes[archetype].score + (archetype === 'splitter' ? habits.buds * archetypes.bud.score : 0);
  });
  return sum(scores) + (boss ? bosses[boss.id].score * bosses[boss.id].phases.length : 0);
}
