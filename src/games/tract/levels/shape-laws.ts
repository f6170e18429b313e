// The laws of the tube and of where things stand in it. They hold for a skeleton too.
import { cos, sin, TURN } from '../../../core/trig.ts';
import type { Placement } from '../rules/course.ts';
import { distanceTo, effectOf, shapeOf } from '../rules/hazards.ts';
import type { HazardEvent } from '../rules/level.ts';
import { placeHazard } from '../rules/passage.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { spanOf, stationsOf } from './excess.ts';
import { eventPlace, type Finding, finding, rounded, segmentPlace } from './findings.ts';
import { least, type Sounding, type Survey } from './survey.ts';

export const LEAST_FREE_RADIUS = 2.5;

/** A sum that is exactly at a limit on paper may be this far over it in floating point. */
export const ROUNDING = 1e-9;

export function clearanceLaw({ world, tuning }: Survey, beats: readonly Sounding[][]): Finding[] {
  return beats.flatMap((beat, index) => {
    const { s, free } = least(beat, (sounding) => sounding.free);
    if (free >= LEAST_FREE_RADIUS - ROUNDING) return [];
    const { radius, squeeze, amp, breathe } = world.section(s);
    const losses = {
      squeeze: radius * squeeze,
      wave: amp + breathe,
      skin: tuning.wall.skin,
      hull: tuning.flight.hullRadius,
    };
    const sum = Object.entries(losses).map(([name, loss]) => `${name} ${rounded(loss)}`);
    const shown = Math.min(rounded(free), LEAST_FREE_RADIUS - 0.01);
    const message = `the free radius is ${shown}, under the ${LEAST_FREE_RADIUS} needed (radius ${rounded(radius)}, less ${sum.join(', ')})`;
    return [finding('clearance', segmentPlace(index, world.segments[index]?.name, s), message)];
  });
}

/** A turn tighter than the tube is wide folds its inner wall. A tight one also outpulls the ship's steering. */
export function bendLaw({ world, tuning }: Survey, beats: readonly Sounding[][]): Finding[] {
  const { cruiseSpeed, sling, steerSpeed } = tuning.flight;
  const steerable = (cruiseSpeed * sling) / steerSpeed;
  return beats.flatMap((beat, index) => {
    const { s, turning, radius } = least(beat, (at) => at.turning - Math.max(at.radius, steerable));
    if (turning >= Math.max(radius, steerable)) return [];
    const why =
      radius > steerable
        ? `under the tube's own ${rounded(radius)}, so the inner wall folds`
        : `under the ${rounded(steerable)} that the ship can steer round`;
    const message = `the bend is too sharp: it turns on a radius of ${rounded(turning)}, ${why}`;
    return [finding('bend', segmentPlace(index, world.segments[index]?.name, s), message)];
  });
}

export function insideLaw({ level, world, tuning, boss }: Survey): Finding[] {
  return level.events.flatMap((event, index) => {
    const last = Math.max(...stationsOf(event));
    const reach = last + spanOf(event, tuning);
    const what = reach > last ? 'its zone ends' : last > event.s ? 'its last member is' : 'it is';
    const past = (law: 'inside' | 'boss', bound: string) => [
      finding(law, eventPlace(index, event.s), `${what} at s ${rounded(reach)}, past ${bound}`),
    ];
    if (reach > world.length + ROUNDING)
      return past('inside', `the end of the tube at ${rounded(world.length)}`);
    const isAfterBoss = boss && event.type !== 'boss' && reach > boss.s + ROUNDING;
    return isAfterBoss ? past('boss', `the boss that ends the level at ${rounded(boss.s)}`) : [];
  });
}

export function bossLaw({ level, world, tuning, boss }: Survey): Finding[] {
  return level.events.flatMap((event, index) => {
    if (event.type !== 'boss') return [];
    const fault = (message: string) => [finding('boss', eventPlace(index, event.s), message)];
    if (boss && event !== boss) return fault(`a level has one boss at most, and there is one at s ${boss.s}`);
    const { lead, speed } = tuning.bosses[event.id];
    if (speed > 0 && event.span === undefined) return fault(`the ${event.id} flees, so it needs a span`);
    const span = speed > 0 ? (event.span ?? 0) : 0;
    if (event.s > world.length || event.s + lead + span <= world.length + ROUNDING) return [];
    const needs = `a lead of ${lead}${span > 0 ? ` and a span of ${span}` : ''}`;
    return fault(`the ${event.id} needs ${needs}, and the tube has ${rounded(world.length - event.s)} left`);
  });
}

const MOMENTS = 8;
const BEARINGS = Array.from(
  { length: 24 },
  (_, step) => [cos((TURN * step) / 24), sin((TURN * step) / 24)] as const,
);

/** The most room that a hazard ever leaves. That is in its opening if it has one, and else at the wall. */
function roomPast(surveyed: Survey, event: HazardEvent, placement: Placement): number {
  const { world } = surveyed;
  const hazard = { ...placeHazard(surveyed, 0, event, placement), phase: 0 };
  const section = world.section(placement.s);
  const rim = BEARINGS.map(([x, y]) => {
    const safe = Math.max(0, world.safeRho(section, x, y));
    return { x: x * safe, y: y * safe };
  });
  const rooms = Array.from({ length: MOMENTS }, (_, moment) => {
    const shape = shapeOf(hazard, (TICKS_PER_SECOND * hazard.period * moment) / MOMENTS);
    return Math.max(...[placement, ...rim].map(({ x, y }) => distanceTo(shape, x, y)));
  });
  return Math.max(...rooms);
}

export function openingLaw(surveyed: Survey): Finding[] {
  const { level, placements, tuning } = surveyed;
  const { hullRadius } = tuning.flight;
  const faults = new Map<HazardEvent, Finding>();
  for (const placement of placements) {
    const { event, s } = placement;
    if (event.type !== 'hazard' || effectOf(event.id) !== 'strike' || faults.has(event)) continue;
    const room = roomPast(surveyed, event, placement);
    if (room > hullRadius) continue;
    const message = `the hull cannot pass the ${event.id} at s ${rounded(s)}: it leaves a radius of ${rounded(Math.max(0, room))} at most, and the hull's is ${hullRadius}`;
    faults.set(event, finding('opening', eventPlace(level.events.indexOf(event), event.s), message));
  }
  return [...faults.values()];
}
