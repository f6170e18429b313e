// What the rules work out once from a setup: the tube, and each member of each group in its place.
import { cos, radians, sin } from '../../../core/trig.ts';
import type { BossEvent, Level, PlacedEvent } from './level.ts';
import type { Setup } from './setup.ts';
import { makeWorld, type World } from './world.ts';

export interface Placement {
  readonly event: PlacedEvent;
  readonly s: number;
  readonly x: number;
  readonly y: number;
  /** Its `theta`, in radians. */
  readonly angle: number;
}

export interface Course {
  readonly world: World;
  /** These two are in order down the tube. */
  readonly placements: readonly Placement[];
  readonly checkpoints: readonly number[];
  readonly boss: BossEvent | undefined;
}

function membersOf(event: PlacedEvent, world: World): Placement[] {
  const { theta = 0, rho = 0, count = 1, spread = 0, turn = 0 } = event;
  return Array.from({ length: count }, (_, member) => {
    const s = event.s + member * spread;
    const angle = radians(theta + member * turn);
    const [x, y] = [cos(angle), sin(angle)];
    const distance = rho * Math.max(0, world.safeRho(world.section(s), x, y));
    return { event, s, x: x * distance, y: y * distance, angle };
  });
}

function layOut({ events }: Level, world: World): Course {
  return {
    world,
    placements: events
      .flatMap((event) =>
        event.type === 'checkpoint' || event.type === 'boss' ? [] : membersOf(event, world),
      )
      .sort((near, far) => near.s - far.s),
    checkpoints: events.flatMap(({ type, s }) => (type === 'checkpoint' ? [s] : [])).sort((a, b) => a - b),
    boss: events.find((event) => event.type === 'boss'),
  };
}

const courses = new WeakMap<Setup, Course>();

export function courseOf(setup: Setup): Course {
  let course = courses.get(setup);
  if (!course) {
    course = layOut(setup.level, makeWorld(setup.level.segments, setup.tuning));
    courses.set(setup, course);
  }
  return course;
}
