// How each archetype behaves, and the globs that some spit.
import { approach, clamp } from '../../../core/numbers.ts';
import { cos, hypot, sin } from '../../../core/trig.ts';
import type { Archetype } from './balance.ts';
import { courseOf } from './course.ts';
import type { EnemyId } from './enemies.ts';
import { advance, distanceBetween, lateralDistance } from './flight.ts';
import { strike } from './harm.ts';
import { cue, type Foe, newId, type Point, type State } from './state.ts';
import { TICK } from './time.ts';

export const archetypeOf = ({ setup }: State, { kind }: { readonly kind: EnemyId }): Archetype =>
  setup.tuning.enemies[kind];

export function addFoe(state: State, id: number, kind: EnemyId, { s, x, y }: Point, vx = 0, vy = 0): void {
  const { hp, size } = state.setup.tuning.archetypes[archetypeOf(state, { kind })];
  const body = { s, x, y, vs: 0, vx, vy };
  state.foes.push({ id, kind, ...body, homeX: x, homeY: y, size, hp, hurtAt: -1000, age: 0, mood: 'idle' });
}

/** Sends a glob that crosses the ship's plane at (`x`, `y`) in `seconds`, if the ship holds its speed. */
export function spit(state: State, from: Point, x: number, y: number, seconds: number): void {
  const { ship } = state;
  state.globs.push({
    id: newId(state),
    s: from.s,
    x: from.x,
    y: from.y,
    vs: ship.vs - (from.s - ship.s) / seconds,
    vx: (x - from.x) / seconds,
    vy: (y - from.y) / seconds,
  });
}

function steerToward(foe: Foe, { x, y }: { x: number; y: number }, speed: number, grip: number): void {
  const scale = speed / Math.max(1, hypot(x - foe.x, y - foe.y));
  foe.vx += ((x - foe.x) * scale - foe.vx) * grip;
  foe.vy += ((y - foe.y) * scale - foe.vy) * grip;
}

function warn(state: State, foe: Foe): void {
  foe.mood = 'warning';
  cue(state, 'warn', foe);
}

type Habit = (foe: Foe, state: State, speed: number) => void;

const bob: Habit = (foe, { tick }, speed) => {
  const angle = 1.7 * tick * TICK + foe.id;
  steerToward(foe, { x: foe.homeX + 0.8 * cos(angle), y: foe.homeY + 0.8 * sin(angle) }, speed, 0.2);
};

const hunt: Habit = (foe, state, speed) => {
  if (foe.age === 0) return bob(foe, state, speed);
  foe.mood = 'attacking';
  steerToward(foe, state.ship, speed, 0.05);
};

const weave: Habit = (foe, { tick }, speed) => {
  // The phase runs down the tube, so a group swims as one snake.
  const swing = sin(0.4 * speed * tick * TICK + 0.09 * foe.s);
  steerToward(foe, { x: foe.homeX + 3 * swing, y: foe.homeY }, 1.5 * speed, 0.3);
  foe.vs = foe.age > 0 ? -0.5 * speed : 0;
};

const charge: Habit = (foe, state, speed) => {
  const { ship } = state;
  const { warnTicks } = state.setup.tuning.habits;
  if (foe.mood === 'attacking') return;
  bob(foe, state, 1);
  if (foe.age === 1) warn(state, foe);
  if (foe.age < warnTicks) return;
  const seconds = Math.max(0.5, (foe.s - ship.s) / (speed + ship.vs));
  Object.assign(foe, { vs: -speed, vx: (ship.x - foe.x) / seconds, vy: (ship.y - foe.y) / seconds });
  foe.mood = 'attacking';
  cue(state, 'dash', foe);
};

const snipe: Habit = (foe, state, speed) => {
  const { ship } = state;
  const { warnTicks, spitterLead, spitEveryTicks, spitterStayTicks, globSpeed } = state.setup.tuning.habits;
  const isStaying = foe.age > 0 && foe.age < spitterStayTicks;
  foe.vs = approach(
    foe.vs,
    isStaying ? clamp(ship.vs + spitterLead - (foe.s - ship.s), 0, 2 * ship.vs) : 0,
    1,
  );
  const angle = 0.9 * foe.age * TICK + foe.id;
  steerToward(foe, { x: foe.homeX + 2.2 * cos(angle), y: foe.homeY + 2.2 * sin(angle) }, speed, 0.1);
  const beat = foe.age % spitEveryTicks;
  if (isStaying && beat === 1) warn(state, foe);
  if (foe.mood !== 'warning' || beat <= warnTicks) return;
  foe.mood = 'idle';
  if (foe.s < ship.s + spitterLead / 2) return;
  spit(state, foe, ship.x, ship.y, (foe.s - ship.s) / globSpeed);
  cue(state, 'spit', foe);
};

const HABITS: Readonly<Record<Archetype, Habit>> = {
  drifter: bob,
  weaver: weave,
  hunter: hunt,
  charger: charge,
  spitter: snipe,
  splitter: bob,
  shell: hunt,
  bud: hunt,
};

function keepInside(foe: Foe, state: State): void {
  const { world } = courseOf(state.setup);
  const room = Math.max(0, world.safeRho(world.section(foe.s), foe.x, foe.y));
  const distance = hypot(foe.x, foe.y);
  if (distance <= room) return;
  foe.x *= room / distance;
  foe.y *= room / distance;
}

export function moveFoes(state: State): void {
  const { ship } = state;
  const { archetypes, habits, flight } = state.setup.tuning;
  for (const foe of state.foes) {
    const archetype = archetypeOf(state, foe);
    if (foe.age > 0 || foe.s - ship.s < habits.wakeRange) foe.age++;
    HABITS[archetype](foe, state, archetypes[archetype].speed);
    advance(foe);
    keepInside(foe, state);
    if (distanceBetween(foe, ship) < foe.size + flight.hullRadius)
      strike(state, archetypes[archetype].damage, 'foe');
  }
}

/** A roll reaches this much further than the hull, so that it need not be exact. */
const DEFLECT_REACH = 1.6;

export function moveGlobs(state: State): void {
  const { ship } = state;
  const { habits, flight, ship: guns } = state.setup.tuning;
  const isRolling = ship.rollTicks > 0;
  const reach = habits.globRadius + flight.hullRadius + (isRolling ? DEFLECT_REACH : 0);
  state.globs = state.globs.filter((glob) => {
    advance(glob);
    if (distanceBetween(glob, ship) >= reach) return true;
    if (!isRolling) strike(state, habits.globDamage, 'glob');
    else {
      const [sender] = state.foes
        .filter((foe) => foe.s > ship.s && archetypeOf(state, foe) === 'spitter')
        .sort((a, b) => lateralDistance(a, ship) - lateralDistance(b, ship));
      const target = sender?.id ?? state.boss?.id ?? null;
      const { id, s, x, y } = glob;
      state.shots.push({ id, kind: 'returned', target, s, x, y, vs: ship.vs + guns.shotSpeed, vx: 0, vy: 0 });
      cue(state, 'deflect', glob);
    }
    return false;
  });
}
