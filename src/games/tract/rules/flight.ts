import { approach } from '../../../core/numbers.ts';
import { cos, hypot, sin } from '../../../core/trig.ts';
import type { Controls } from './controls.ts';
import { courseOf } from './course.ts';
import type { FlightTuning } from './flight-tuning.ts';
import { strike, wear } from './harm.ts';
import { effectOf, touches } from './hazards.ts';
import { type Body, cue, type Point, type State } from './state.ts';
import { TICK } from './time.ts';

/** What acts on the ship besides its controls. */
export interface Conditions {
  /** Factors on the speed that the throttle asks for, and on steering. */
  readonly thrust: number;
  readonly steering: number;
  readonly topSpeed: number;
  readonly driftX: number;
  readonly driftY: number;
}

/** How fast the ship nears the place where a boss holds it, for each unit left to go. */
const EASING = 1.6;
const LEAST_APPROACH_SPEED = 3;
/** Continuous damage, such as scraping, gives a cue this often. */
const CUE_EVERY_TICKS = 12;

function topSpeedOf({ ship, boss, setup }: State): number {
  const event = courseOf(setup).boss;
  if (!boss || !event) return Number.POSITIVE_INFINITY;
  const { speed } = setup.tuning.bosses[boss.kind];
  if (speed > 0) return Math.max(0, boss.vs + EASING * (boss.s - setup.tuning.fights.nearest - ship.s));
  return ship.s < event.s ? LEAST_APPROACH_SPEED + EASING * (event.s - ship.s) : 0;
}

export function conditionsOf(state: State): Conditions {
  const { ship, setup } = state;
  const { flight, hazards } = setup.tuning;
  const bend = courseOf(setup).world.curvature(ship.s);
  let driftX = -bend.x * ship.vs * flight.sling;
  let driftY = -bend.y * ship.vs * flight.sling;
  for (const hazard of state.hazards) {
    if (effectOf(hazard.kind) !== 'push' || !touches(hazard, ship, 0, state.tick)) continue;
    driftX += cos(hazard.angle) * hazards[hazard.kind].force;
    driftY += sin(hazard.angle) * hazards[hazard.kind].force;
  }
  const thrust = ship.isMired ? flight.mired : 1;
  const steering = thrust * (ship.rollTicks > 0 ? flight.rollDash : 1);
  return { thrust, steering, topSpeed: topSpeedOf(state), driftX, driftY };
}

/** One tick of free flight. The autopilot foresees its own moves with this. */
export function glide(body: Body, controls: Controls, conditions: Conditions, flight: FlightTuning): void {
  const throttle = controls.brake
    ? flight.brakeSpeed
    : controls.boost
      ? flight.boostSpeed
      : flight.cruiseSpeed;
  const steer = (flight.steerSpeed * conditions.steering) / Math.max(1, hypot(controls.x, controls.y));
  body.vs = Math.min(
    conditions.topSpeed,
    approach(body.vs, throttle * conditions.thrust, flight.acceleration * TICK),
  );
  body.vx += (controls.x * steer + conditions.driftX - body.vx) * flight.grip;
  body.vy += (controls.y * steer + conditions.driftY - body.vy) * flight.grip;
  advance(body);
}

export function advance(body: Body): void {
  body.s += body.vs * TICK;
  body.x += body.vx * TICK;
  body.y += body.vy * TICK;
}

export const distanceBetween = (a: Point, b: Point): number => hypot(a.s - b.s, a.x - b.x, a.y - b.y);

export const lateralDistance = (a: Point, b: Point): number => hypot(a.x - b.x, a.y - b.y);

function roll(state: State, wasRolling: boolean): void {
  const { ship, controls } = state;
  const { flight } = state.setup.tuning;
  if (!controls.roll || wasRolling || ship.rollWaitTicks > 0) return;
  ship.rollTicks = flight.rollTicks;
  ship.rollWaitTicks = flight.rollEveryTicks;
  ship.rollSide = controls.x < 0 ? -1 : 1;
  cue(state, 'roll', ship);
}

function meetWall(state: State): void {
  const { ship, setup, tick } = state;
  const overlap = -courseOf(setup).world.clearance(ship.s, ship.x, ship.y, tick);
  if (overlap <= 0) return;
  const distance = hypot(ship.x, ship.y);
  const [outX, outY] = distance > 0 ? [ship.x / distance, ship.y / distance] : [0, 0];
  const rebound = Math.max(0, ship.vx * outX + ship.vy * outY + setup.tuning.flight.rebound);
  ship.x -= outX * Math.min(overlap, distance);
  ship.y -= outY * Math.min(overlap, distance);
  ship.vx -= outX * rebound;
  ship.vy -= outY * rebound;
  if (ship.scrapeTicks > 0) return;
  ship.scrapeTicks = CUE_EVERY_TICKS;
  state.streak = 0;
  cue(state, 'scrape', ship);
  wear(state, setup.tuning.ship.scrapeDamage * CUE_EVERY_TICKS * TICK, 'wall');
}

function meetHazards(state: State): void {
  const { ship, tick } = state;
  const { flight, hazards } = state.setup.tuning;
  ship.isMired = false;
  for (const hazard of state.hazards) {
    if (!touches(hazard, ship, flight.hullRadius, tick)) continue;
    const effect = effectOf(hazard.kind);
    const { force } = hazards[hazard.kind];
    if (effect === 'strike') strike(state, force, hazard.kind);
    if (effect === 'mire') ship.isMired = true;
    if (effect === 'corrode' && ship.safeTicks === 0) {
      state.streak = 0;
      if (tick % CUE_EVERY_TICKS === 0) cue(state, 'corrode', ship);
      wear(state, force * TICK, hazard.kind);
    }
  }
}

export function flyShip(state: State, before: Controls): void {
  const { ship } = state;
  ship.safeTicks = Math.max(0, ship.safeTicks - 1);
  ship.scrapeTicks = Math.max(0, ship.scrapeTicks - 1);
  ship.rollTicks = Math.max(0, ship.rollTicks - 1);
  ship.rollWaitTicks = Math.max(0, ship.rollWaitTicks - 1);
  roll(state, before.roll === true);
  glide(ship, state.controls, conditionsOf(state), state.setup.tuning.flight);
  meetWall(state);
  meetHazards(state);
}
