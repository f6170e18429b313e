// What comes into play as the ship goes down the tube, what it collects on the way, and what it leaves behind.
import { newBoss } from './boss.ts';
import { courseOf, type Placement } from './course.ts';
import { distanceBetween, lateralDistance } from './flight.ts';
import { addFoe } from './foes.ts';
import { extentOf, isZone } from './hazards.ts';
import type { HazardEvent } from './level.ts';
import type { Setup } from './setup.ts';
import { BEHIND, cue, type Hazard, type Pickup, SIGHT, type State } from './state.ts';
import { TICK } from './time.ts';

/** A surge comes up the tube by this much for each unit that the ship goes down it, and meets it at its `s`. */
const SURGE_RUSH = 0.6;

export function placeHazard(
  setup: Setup,
  id: number,
  event: HazardEvent,
  { s, x, y, angle }: Placement,
): Hazard {
  const usual = setup.tuning.hazards[event.id];
  const { size = usual.size, period = usual.period, phase = 0, span = usual.depth } = event;
  const reach = courseOf(setup).world.section(s).radius;
  const depth = isZone(event.id) ? span : usual.depth;
  return { id, kind: event.id, s, x, y, vs: 0, anchor: s, angle, reach, size, depth, period, phase };
}

function spawnAhead(state: State, id: number, placement: Placement): void {
  const { event, s, x, y } = placement;
  if (event.type === 'hazard') state.hazards.push(placeHazard(state.setup, id, event, placement));
  else if (s < state.ship.s || state.spent.includes(id)) return;
  else if (event.type === 'enemy') addFoe(state, id, event.id, placement);
  else if (event.type === 'pickup') state.pickups.push({ id, kind: event.id, s, x, y });
  else state.gates.push({ id, s, x, y, result: 'ahead' });
}

export function scroll(state: State): void {
  const { ship } = state;
  const { placements, boss } = courseOf(state.setup);
  for (
    let next = placements[state.upcoming];
    next && next.s < ship.s + SIGHT;
    next = placements[state.upcoming]
  ) {
    spawnAhead(state, state.upcoming++, next);
  }
  if (boss && !state.boss && boss.s < ship.s + SIGHT) state.boss = newBoss(state, boss);
  for (const hazard of state.hazards) {
    if (hazard.kind !== 'surge') hazard.s += hazard.vs * TICK;
    else {
      hazard.s = hazard.anchor + SURGE_RUSH * (hazard.anchor - ship.s);
      hazard.vs = -SURGE_RUSH * ship.vs;
    }
  }
  const isNear = ({ s }: { s: number }) => s > ship.s - BEHIND && s < ship.s + 2 * SIGHT;
  state.hazards = state.hazards.filter((hazard) => extentOf(hazard).to > ship.s - BEHIND);
  state.foes = state.foes.filter(isNear);
  state.globs = state.globs.filter(isNear);
  state.pickups = state.pickups.filter(isNear);
  state.gates = state.gates.filter(isNear);
}

function takePickup(state: State, pickup: Pickup): void {
  const { ship } = state;
  const { coat, coatRenewal, overdriveTicks, sampleScore } = state.setup.tuning.ship;
  if (pickup.kind === 'coat') ship.coat = Math.min(coat, ship.coat + coatRenewal);
  if (pickup.kind === 'overdrive') ship.overdriveTicks = overdriveTicks;
  if (pickup.kind === 'sample') state.tally.samples++;
  state.pickups = state.pickups.filter((other) => other !== pickup);
  state.spent.push(pickup.id);
  cue(state, pickup.kind, pickup, pickup.kind === 'sample' ? sampleScore : 0);
}

export function collect(state: State): void {
  const { ship, setup } = state;
  const { pickupRadius, gateRadius, gateScore, gateStreak } = setup.tuning.ship;
  for (const pickup of state.pickups) {
    if (distanceBetween(pickup, ship) < pickupRadius + setup.tuning.flight.hullRadius)
      takePickup(state, pickup);
  }
  for (const gate of state.gates) {
    if (gate.result !== 'ahead' || gate.s > ship.s) continue;
    const isThrough = lateralDistance(gate, ship) < gateRadius;
    gate.result = isThrough ? 'passed' : 'missed';
    state.streak = isThrough ? state.streak + 1 : 0;
    state.tally.gates += Number(isThrough);
    state.spent.push(gate.id);
    cue(state, isThrough ? 'gate' : 'gateMissed', gate, gateScore * Math.min(gateStreak, state.streak));
  }
  const { index } = state.checkpoint;
  const next = courseOf(setup).checkpoints[index];
  if (next === undefined || next > ship.s) return;
  state.checkpoint = { s: next, index: index + 1, tally: { ...state.tally }, spent: state.spent.length };
  cue(state, 'checkpoint', ship);
}
