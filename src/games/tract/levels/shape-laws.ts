// The laws of the tube and of where things stand in it. They hold for a skeleton too.

import { cos, sin, TURN } from '../../../core/trig.ts';
import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';
import type { Placement } from '../rules/course.ts';
import { distanceTo, effectOf, shapeOf } from '../rules/hazards.ts';
import type { HazardEvent } from '../rules/level.ts';
import { placeHazard } from '../rules/spawning.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { eventPlace, type Finding, finding, rounded, segmentPlace } from './findings.ts';
import { least, type Measurement, type Survey } from './survey.ts';
import { distancesOf, spanOf } from './totals.ts';

export const LEAST_FREE_RADIUS = 2.5;

/** A sum that is exactly at a limit on paper may be this far over it in floating point. */
export const ROUNDING = 1e-9;

export function clearanceLaw({ world, tuning }: Survey, beats: readonly Measurement[][]): Finding[] {
  return beats.flatMap((beat, index) => {
    const { s, free } = least(beat, (at) => at.free);
    if (free >= LEAST_FREE_RADIUS - ROUNDING) return [];
    const { radius, squeeze, amp, breathe } = world.section(s);
    const message = say.tooNarrow({
      free: Math.min(rounded(free), LEAST_FREE_RADIUS - 0.01),
      needed: LEAST_FREE_RADIUS,
      radius: rounded(radius),
      squeeze: rounded(radius * squeeze),
      wave: rounded(amp + breathe),
      skin: rounded(tuning.wall.skin),
      hull: rounded(tuning.flight.hullRadius),
    });
    return [finding('clearance', segmentPlace(index, world.segments[index]?.name, s), message)];
  });
}

/** A turn tighter than the tube is wide folds its inner wall. A tight one also outpulls the ship's steering. */
export function bendLaw({ world, tuning }: Survey, beats: readonly Measurement[][]): Finding[] {
  const { cruiseSpeed, sling, steerSpeed } = tuning.flight;
  const steerable = (cruiseSpeed * sling) / steerSpeed;
  return beats.flatMap((beat, index) => {
    const { s, turning, radius } = least(beat, (at) => at.turning - Math.max(at.radius, steerable));
    if (turning >= Math.max(radius, steerable)) return [];
    const explain = radius > steerable ? say.wallFolds : say.cannotSteer;
    const message = explain({ turning: rounded(turning), least: rounded(Math.max(radius, steerable)) });
    return [finding('bend', segmentPlace(index, world.segments[index]?.name, s), message)];
  });
}

export function insideLaw({ level, world, tuning, boss }: Survey): Finding[] {
  return level.events.flatMap((event, index) => {
    const last = Math.max(...distancesOf(event));
    const reach = last + spanOf(event, tuning);
    const part = reach > last ? 'zone' : last > event.s ? 'group' : 'event';
    const past = (law: 'inside' | 'boss', explain: typeof say.pastEnd, end: number) => [
      finding(law, eventPlace(index, event.s), explain({ part, s: rounded(reach), end: rounded(end) })),
    ];
    if (reach > world.length + ROUNDING) return past('inside', say.pastEnd, world.length);
    const isAfterBoss = boss && event.type !== 'boss' && reach > boss.s + ROUNDING;
    return isAfterBoss ? past('boss', say.pastBoss, boss.s) : [];
  });
}

export function bossLaw({ level, world, tuning, boss }: Survey): Finding[] {
  return level.events.flatMap((event, index) => {
    if (event.type !== 'boss') return [];
    const fault = (message: Coded) => [finding('boss', eventPlace(index, event.s), message)];
    if (boss && event !== boss) return fault(say.secondBoss({ s: boss.s }));
    const { lead, speed } = tuning.bosses[event.id];
    if (speed > 0 && event.span === undefined) return fault(say.bossNeedsSpan({ boss: event.id }));
    const span = speed > 0 ? (event.span ?? 0) : 0;
    if (event.s > world.length || event.s + lead + span <= world.length + ROUNDING) return [];
    return fault(say.noRoomForBoss({ boss: event.id, lead, span, left: rounded(world.length - event.s) }));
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
    const message = say.noOpening({
      hazard: event.id,
      s: rounded(s),
      room: rounded(Math.max(0, room)),
      hull: hullRadius,
    });
    faults.set(event, finding('opening', eventPlace(level.events.indexOf(event), event.s), message));
  }
  return [...faults.values()];
}
