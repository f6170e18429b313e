// A model player. It has a player's controls, and each choice takes effect a reaction time after what it saw.
import { chance, nextFloat, seededRandom } from '../../../../core/random.ts';
import { hypot } from '../../../../core/trig.ts';
import { type Controls, HANDS_OFF, packControls, unpackControls } from '../controls.ts';
import { conditionsOf, glide } from '../flight.ts';
import { archetypeOf } from '../foes.ts';
import type { Body, State } from '../state.ts';
import { TICK, TICKS_PER_SECOND } from '../time.ts';
import { chooseLane, LAG_SECONDS, type Lane } from './lane.ts';
import { predictThreats } from './threats.ts';

export const REACTION_MS = 250;

const REACTION_TICKS = (REACTION_MS * TICKS_PER_SECOND) / 1000;
const DECIDE_EVERY_TICKS = 4;
/** Full stick for a lane this far off. */
const FULL_TILT_AT = 1.8;

/** At a `noise` of 1: how far its aim wanders, and how often and how long its attention lapses. */
const WANDER = 3;
const LAPSE_CHANCE = 0.06;
const LAPSE_DECISIONS = 12;

export interface PilotOptions {
  /** From 0, a steady hand, to 1, a clumsy one. */
  readonly noise?: number;
  readonly seed?: string;
  /** Boosts all the way, and not only in a chase. */
  readonly isHurried?: boolean;
}

/** Call it once before each tick: it returns that tick's input. */
export type Pilot = (state: State) => number;

function wantsFire(state: State, ship: Body, wasFiring: boolean): boolean {
  const { boss, foes } = state;
  const { range } = state.setup.tuning.ship;
  const inRange = foes.filter((foe) => foe.s > ship.s && foe.s < ship.s + range);
  const isArmoured = inRange.some((foe) => archetypeOf(state, foe) === 'shell');
  const isBiding = boss !== null && boss.stance !== 'open' && inRange.length === 0;
  if (isArmoured || isBiding) return state.ship.lock === null;
  return (inRange.length > 0 || boss !== null) && !wasFiring;
}

const wantsRoll = ({ globs }: State, ship: Body): boolean =>
  globs.some((glob) => {
    const seconds = (glob.s - ship.s) / (ship.vs - glob.vs);
    const miss = hypot(glob.x + glob.vx * seconds - ship.x, glob.y + glob.vy * seconds - ship.y);
    return seconds > 0 && seconds < 0.5 && miss < 3.5;
  });

export function makePilot({ noise = 0, seed = '', isHurried = false }: PilotOptions = {}): Pilot {
  const random = seededRandom('tract/pilot', seed);
  const underWay: Controls[] = Array.from({ length: REACTION_TICKS }, () => unpackControls(HANDS_OFF));
  let chosen: Controls = unpackControls(HANDS_OFF);
  let lane: Lane = { x: 0, y: 0 };
  let error = { x: 0, y: 0 };
  let lapse = 0;
  let lastInput = HANDS_OFF;

  function think(state: State): Controls {
    const { flight, bosses } = state.setup.tuning;
    const conditions = conditionsOf(state);
    const { s, x, y, vs, vx, vy } = state.ship;
    const ship = { s, x, y, vs, vx, vy };
    for (const controls of underWay) glide(ship, controls, conditions, flight);
    if (noise > 0) {
      const stray = (was: number) => 0.9 * was + noise * WANDER * (nextFloat(random) - 0.5);
      error = { x: stray(error.x), y: stray(error.y) };
      lapse = chance(random, noise * LAPSE_CHANCE) ? LAPSE_DECISIONS : Math.max(0, lapse - 1);
    }
    if (lapse === 0) lane = chooseLane(state, ship, predictThreats(state, ship, REACTION_TICKS * TICK), lane);
    const tilt = (gap: number, speed: number, drift: number) =>
      (gap - speed * LAG_SECONDS) / FULL_TILT_AT - drift / flight.steerSpeed;
    const tiltX = tilt(lane.x + error.x - ship.x, ship.vx, conditions.driftX);
    const tiltY = tilt(lane.y + error.y - ship.y, ship.vy, conditions.driftY);
    const scale = Math.max(1, hypot(tiltX, tiltY));
    const stick = unpackControls(packControls({ x: tiltX / scale, y: tiltY / scale }));
    return {
      ...stick,
      fire: lapse === 0 && wantsFire(state, ship, chosen.fire === true),
      roll: lapse === 0 && !chosen.roll && wantsRoll(state, ship),
      boost: isHurried || (state.boss !== null && bosses[state.boss.kind].speed > 0),
    };
  }

  return (state) => {
    if (state.tick % DECIDE_EVERY_TICKS === 0) chosen = think(state);
    underWay.push(chosen);
    const input = packControls(underWay.shift() ?? chosen);
    const isNew = input !== lastInput;
    lastInput = input;
    return isNew ? input : 0;
  };
}
