// A boss fight: rounds of attacks, each followed by an open weak point. Each phase has a limit, its pressure.
import { at } from '../../../core/lists.ts';
import { lerp } from '../../../core/numbers.ts';
import { cos, sin } from '../../../core/trig.ts';
import { aimOf, GOLDEN_ANGLE, launchAttack, roomAt } from './attacks.ts';
import type { BossBalance, BossId } from './balance.ts';
import { courseOf } from './course.ts';
import { advance } from './flight.ts';
import { wear, wreck } from './harm.ts';
import type { BossEvent } from './level.ts';
import { BOSS_ID, type Boss, cue, type State } from './state.ts';
import { TICK } from './time.ts';

/** How far a boss that flees may get in one phase. */
export const fleeDistance = ({ span = 0 }: BossEvent, { phases }: BossBalance): number =>
  span / phases.length;

export function newBoss(state: State, event: BossEvent): Boss {
  const { lead, size, phases } = state.setup.tuning.bosses[event.id];
  const { hp, attacks } = at(phases, 0);
  const s = event.s + lead;
  return {
    id: BOSS_ID,
    kind: event.id,
    s,
    x: 0,
    y: 0,
    vs: 0,
    vx: 0,
    vy: 0,
    size,
    hp,
    hurtAt: -1000,
    phase: 0,
    stance: 'waiting',
    stanceAge: 0,
    stanceTicks: 0,
    phaseAge: 0,
    phaseStart: s,
    pressure: 0,
    attack: at(attacks, 0),
    turn: -1,
    attacks: 0,
    aim: { x: 0, y: 0, angle: 0 },
  };
}

function enterStance(boss: Boss, stance: Boss['stance'], ticks: number): void {
  Object.assign(boss, { stance, stanceAge: 0, stanceTicks: ticks });
}

/** Each phase is a checkpoint. */
export function startPhase(state: State, boss: Boss, phase: number): void {
  const { setup, ship } = state;
  const { phases, speed, lead } = setup.tuning.bosses[boss.kind];
  if (speed > 0) boss.phaseStart = boss.s;
  Object.assign(boss, { phase, hp: at(phases, phase).hp, turn: -1, attacks: 0, phaseAge: 0, pressure: 0 });
  enterStance(boss, 'entering', setup.tuning.fights.entranceTicks);
  if (boss.kind === 'guardian') ship.coat = setup.tuning.ship.coat;
  const index = courseOf(setup).checkpoints.length + 1 + phase;
  state.checkpoint = {
    s: boss.phaseStart - lead,
    index,
    tally: { ...state.tally },
    spent: state.spent.length,
  };
}

function nextStance(state: State, boss: Boss): void {
  const { bosses, fights } = state.setup.tuning;
  const { phases, warnTicks, openTicks } = bosses[boss.kind];
  if (boss.stance === 'warning') {
    enterStance(boss, 'striking', fights.strikeTicks);
    launchAttack(state, boss);
    cue(state, 'bossStrikes', boss);
    return;
  }
  const attack = at(phases, boss.phase).attacks[++boss.turn];
  if (attack) {
    boss.attack = attack;
    boss.attacks++;
    boss.aim = aimOf(state, boss);
  } else boss.turn = -1;
  enterStance(boss, attack ? 'warning' : 'open', attack ? warnTicks : openTicks);
  cue(state, attack ? 'bossWarns' : 'bossOpens', boss);
}

/** Where the weak point wants to be, as shares of the free radius. */
const WANDER: Readonly<Record<BossId, (boss: Boss, seconds: number) => [x: number, y: number]>> = {
  guardian: ({ phase }, seconds) => [0.2 * (1 + phase) * cos(seconds), 0.2 * (1 + phase) * sin(seconds)],
  tapeworm: (_, seconds) => [0.65 * sin(1.1 * seconds), 0.55 * sin(0.7 * seconds + 1)],
  // Its crack opens somewhere new each round.
  blockage: ({ attacks }) => [
    0.6 * cos(1.3 * GOLDEN_ANGLE * attacks),
    0.6 * sin(1.3 * GOLDEN_ANGLE * attacks),
  ],
};

const WANDER_RATE = 5;
const DYING_DRAG = 0.95;

function move(state: State, boss: Boss): void {
  const { bosses, fights } = state.setup.tuning;
  const { speed, lead } = bosses[boss.kind];
  const room = roomAt(state, boss.s);
  const [x, y] = WANDER[boss.kind](boss, boss.phaseAge * TICK);
  const loom = boss.kind === 'blockage' ? lerp(0, lead - fights.nearest, boss.pressure) : 0;
  boss.vs = speed > 0 ? speed : (boss.phaseStart - loom - boss.s) * WANDER_RATE;
  boss.vx = (x * room - boss.x) * WANDER_RATE;
  boss.vy = (y * room - boss.y) * WANDER_RATE;
  advance(boss);
}

function applyPressure(state: State, boss: Boss, event: BossEvent): void {
  const { ship } = state;
  const { bosses, fights, ship: whole } = state.setup.tuning;
  const { seconds } = bosses[boss.kind];
  if (boss.kind === 'guardian') {
    const coatSeconds = seconds * fights.coatShare;
    const rate = ship.coat > 0 ? whole.coat / coatSeconds : whole.hull / (seconds - coatSeconds);
    wear(state, rate * TICK, 'worn');
    boss.pressure = 1 - lerp(ship.hull / whole.hull, ship.coat / whole.coat, fights.coatShare);
  } else if (boss.kind === 'tapeworm') {
    boss.pressure = (boss.s - boss.phaseStart) / (fleeDistance(event, bosses[boss.kind]) || 1);
    if (boss.pressure >= 1) wreck(state, 'escaped');
  } else {
    wear(state, fights.grind * TICK, 'worn');
    boss.pressure = (boss.phaseAge * TICK) / seconds;
    if (boss.pressure >= 1) wreck(state, 'doom');
  }
}

function endPhase(state: State, boss: Boss): void {
  const { bosses, fights } = state.setup.tuning;
  const { phases, score } = bosses[boss.kind];
  const isLast = boss.phase === phases.length - 1;
  state.globs = [];
  state.hazards = state.hazards.filter(({ id }) => id >= 0);
  cue(state, isLast ? 'bossDies' : 'bossBreaks', boss, score);
  if (isLast) enterStance(boss, 'dying', fights.dyingTicks);
  else startPhase(state, boss, boss.phase + 1);
}

export function fight(state: State, boss: Boss, event: BossEvent): void {
  if (state.ship.wreckTicks > 0) return;
  boss.stanceAge++;
  if (boss.stance === 'waiting') {
    if (state.ship.s < event.s) return;
    startPhase(state, boss, 0);
    cue(state, 'bossEnters', boss);
  } else if (boss.stance === 'dying') {
    Object.assign(boss, { vs: boss.vs * DYING_DRAG, vx: 0, vy: 0 });
    advance(boss);
  } else if (boss.hp <= 0) endPhase(state, boss);
  else {
    boss.phaseAge++;
    move(state, boss);
    applyPressure(state, boss, event);
    if (boss.stanceAge >= boss.stanceTicks) nextStance(state, boss);
  }
}
