// A tap fires a pellet. A hold charges a blast, which locks on and flies when the trigger is let go.
import { cos, hypot, sin, TURN } from '../../../core/trig.ts';
import type { Controls } from './controls.ts';
import { advance, distanceBetween, lateralDistance } from './flight.ts';
import { addFoe, archetypeOf } from './foes.ts';
import { cue, type Foe, newId, type Shot, type State, type Target } from './state.ts';
import { TICK } from './time.ts';

const BUD_SCATTER = 9;

/** All that can be hurt just now. */
const targetsOf = ({ foes, boss }: State): readonly Target[] =>
  boss?.stance === 'open' ? [...foes, boss] : foes;

/** The target ahead that is best placed, of those whose edge is within `radius` of the ship's line. */
function aimAt(state: State, radius: number): number | null {
  const { ship } = state;
  const { range } = state.setup.tuning.ship;
  let best: number | null = null;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const target of targetsOf(state)) {
    const ahead = target.s - ship.s;
    const aside = lateralDistance(target, ship) - target.size;
    const rank = aside + 0.08 * ahead;
    if (ahead < 0 || ahead > range || aside > radius || rank >= bestRank) continue;
    best = target.id;
    bestRank = rank;
  }
  return best;
}

function shoot(state: State, kind: 'pellet' | 'blast', target: number | null): void {
  const { ship } = state;
  const { shotSpeed, pelletEveryTicks } = state.setup.tuning.ship;
  const { s, x, y } = ship;
  state.shots.push({ id: newId(state), kind, target, s, x, y, vs: ship.vs + shotSpeed, vx: 0, vy: 0 });
  ship.reloadTicks = pelletEveryTicks;
  ship.isTapWaiting = false;
  cue(state, kind, ship);
}

function holdCharge(state: State): void {
  const { ship } = state;
  const { chargeTicks, lockRadius } = state.setup.tuning.ship;
  if (++ship.heldTicks < chargeTicks) return;
  if (ship.heldTicks === chargeTicks) cue(state, 'charged', ship);
  const lock = aimAt(state, lockRadius);
  if (lock !== null && ship.lock === null) cue(state, 'lock', ship);
  ship.lock = lock;
}

export function handleTrigger(state: State, before: Controls): void {
  const { ship, controls } = state;
  const { chargeTicks, aimAssist } = state.setup.tuning.ship;
  ship.reloadTicks = Math.max(0, ship.reloadTicks - 1);
  ship.overdriveTicks = Math.max(0, ship.overdriveTicks - 1);
  ship.sighted = aimAt(state, aimAssist);
  if (controls.fire && !before.fire) ship.isTapWaiting = true;
  if (controls.fire) holdCharge(state);
  else {
    if (ship.heldTicks >= chargeTicks) shoot(state, 'blast', ship.lock);
    ship.heldTicks = 0;
    ship.lock = null;
  }
  const isAutomatic = controls.autoFire && !controls.fire && ship.sighted !== null;
  if (ship.reloadTicks === 0 && (ship.isTapWaiting || isAutomatic)) shoot(state, 'pellet', ship.sighted);
}

function kill(state: State, foe: Foe): void {
  const { archetypes, habits } = state.setup.tuning;
  const archetype = archetypeOf(state, foe);
  state.foes = state.foes.filter((other) => other !== foe);
  state.tally.kills++;
  state.spent.push(foe.id);
  // What a boss spawns is worth nothing, so that no fight is drawn out for points.
  cue(state, 'kill', foe, (state.boss?.phaseAge ?? 0) > 0 && foe.id < 0 ? 0 : archetypes[archetype].score);
  for (let bud = 0; archetype === 'splitter' && bud < habits.buds; bud++) {
    const angle = foe.id + (TURN * bud) / habits.buds;
    addFoe(state, newId(state), 'bud', foe, BUD_SCATTER * cos(angle), BUD_SCATTER * sin(angle));
  }
}

function damageOf({ ship, setup }: State, { kind }: Shot): number {
  const { pelletDamage, blastDamage } = setup.tuning.ship;
  if (kind === 'pellet') return ship.overdriveTicks > 0 ? 2 * pelletDamage : pelletDamage;
  return kind === 'blast' ? blastDamage : setup.tuning.habits.returnedDamage;
}

function hurt(state: State, target: Target, shot: Shot): void {
  const foe = state.foes.find((other) => other === target);
  const isArmoured = foe && archetypeOf(state, foe) === 'shell' && state.ship.overdriveTicks === 0;
  if (isArmoured && shot.kind === 'pellet') {
    cue(state, 'clink', shot);
    return;
  }
  target.hp -= damageOf(state, shot);
  target.hurtAt = state.tick;
  if (foe && foe.hp <= 0) kill(state, foe);
  else cue(state, foe ? 'hit' : 'bossHit', shot);
}

/** Returns whether the shot flies on. */
function moveShot(state: State, shot: Shot): boolean {
  const { ship, boss } = state;
  const { shotRadius, range, pelletHoming, blastHoming, blastRadius } = state.setup.tuning.ship;
  const targets = targetsOf(state);
  const quarry = targets.find(({ id }) => id === shot.target);
  if (quarry && quarry.s > shot.s) {
    const seconds = Math.max(TICK, (quarry.s - shot.s - quarry.size) / Math.max(1, shot.vs - quarry.vs));
    const [vx, vy] = [(quarry.x - shot.x) / seconds, (quarry.y - shot.y) / seconds];
    const scale = Math.min(1, (shot.kind === 'pellet' ? pelletHoming : blastHoming) / (hypot(vx, vy) || 1));
    shot.vx = vx * scale;
    shot.vy = vy * scale;
  }
  advance(shot);
  const struck = targets.find((target) => distanceBetween(target, shot) < target.size + shotRadius);
  if (struck && shot.kind === 'blast') {
    cue(state, 'burst', shot);
    const caught = targets.filter((target) => distanceBetween(target, shot) < target.size + blastRadius);
    for (const target of caught) hurt(state, target, shot);
  } else if (struck) hurt(state, struck, shot);
  else if (boss && shot.s > boss.s + boss.size) cue(state, 'clink', shot);
  else return shot.s - ship.s < range;
  return false;
}

export function moveShots(state: State): void {
  state.shots = state.shots.filter((shot) => moveShot(state, shot));
}
