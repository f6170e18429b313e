// Where each of a boss's attacks is aimed, and what it throws.
import { cos, hypot, sin, TURN } from '../../../core/trig.ts';
import type { Attack, HazardKind } from './balance.ts';
import { courseOf } from './course.ts';
import { addFoe, spit } from './foes.ts';
import { type Boss, type Hazard, newId, type State } from './state.ts';
import { TICK, TICKS_PER_SECOND } from './time.ts';

/** Its multiples spread evenly round a circle. */
export const GOLDEN_ANGLE = 2.399963;

/** An opening is never further than this from the ship, so there is always time to reach it. */
const FURTHEST_OPENING = 7;
const NEAREST_OPENING = 4.5;
const RING = 4.6;

export function roomAt({ setup }: State, s: number): number {
  const { world } = courseOf(setup);
  return Math.max(0, world.freeRadius(world.section(s)));
}

export function aimOf(state: State, { attack, attacks, phase }: Boss): Boss['aim'] {
  const { ship } = state;
  const angle = GOLDEN_ANGLE * (attacks + 3 * phase);
  if (attack === 'sweep' || attack === 'eggs') return { x: 0, y: 0, angle };
  if (attack !== 'clench' && attack !== 'coil' && attack !== 'crush') return { x: ship.x, y: ship.y, angle };
  // The opening is put on the far side of the centre from a ship that is already near it.
  const room = 0.6 * roomAt(state, ship.s);
  const side = hypot(room * cos(angle) - ship.x, room * sin(angle) - ship.y) < NEAREST_OPENING ? -room : room;
  const [dx, dy] = [side * cos(angle) - ship.x, side * sin(angle) - ship.y];
  const share = Math.min(1, FURTHEST_OPENING / (hypot(dx, dy) || 1));
  return { x: ship.x + dx * share, y: ship.y + dy * share, angle };
}

function ringAbout({ x, y, angle }: Boss['aim'], count: number, radius: number): { x: number; y: number }[] {
  return Array.from({ length: count }, (_, index) => ({
    x: x + radius * cos(angle + (TURN * index) / count),
    y: y + radius * sin(angle + (TURN * index) / count),
  }));
}

/** The points at which `spit`, `rubble` or `eggs` will fall. */
export function spotsOf({ attack, aim, phase }: Boss): { x: number; y: number }[] {
  if (attack === 'eggs') return ringAbout(aim, 4, RING);
  if (attack === 'spit') return [aim, ...ringAbout(aim, 4 + phase, RING / 2)];
  return attack === 'rubble' ? [aim, ...ringAbout(aim, 2 + Math.min(1, phase), RING)] : [];
}

const isHazard = (attack: Attack): attack is Attack & HazardKind => attack !== 'spit' && attack !== 'eggs';

/** The hazards that the attack would throw now. Its warning draws the same ones. */
export function hazardsOf(state: State, boss: Boss): Omit<Hazard, 'id'>[] {
  const { attack, aim, s } = boss;
  if (!isHazard(attack)) return [];
  const { ship, setup } = state;
  const { size, depth, period } = setup.tuning.hazards[attack];
  const { strikeTicks } = setup.tuning.fights;
  const vs = ship.vs - (s - ship.s) / (strikeTicks * TICK);
  const reach = courseOf(setup).world.section(s).radius;
  // A sweep turns as it comes, and lies at the aim's angle as it arrives.
  const arrival =
    state.tick + strikeTicks + (boss.stance === 'warning' ? boss.stanceTicks - boss.stanceAge : 0);
  const phase = -arrival / TICKS_PER_SECOND / period;
  const common = { vs, anchor: s, angle: aim.angle, reach, size, depth, period, phase };
  return (attack === 'rubble' ? spotsOf(boss) : [aim]).map(({ x, y }) => ({
    kind: attack,
    s,
    x,
    y,
    ...common,
  }));
}

export function launchAttack(state: State, boss: Boss): void {
  for (const hazard of hazardsOf(state, boss)) state.hazards.push({ id: newId(state), ...hazard });
  for (const { x, y } of spotsOf(boss)) {
    if (boss.attack === 'spit') spit(state, boss, x, y, state.setup.tuning.fights.strikeTicks * TICK);
    if (boss.attack === 'eggs') addFoe(state, newId(state), 'bud', { s: boss.s, x, y });
  }
}
