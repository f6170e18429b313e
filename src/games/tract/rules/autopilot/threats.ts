// What the autopilot makes of what it sees: each danger, as it will be when it reaches the ship.
import { hazardsOf } from '../attacks.ts';
import { effectOf, extentOf, type Shape, shapeOf } from '../hazards.ts';
import type { Body, Hazard, State } from '../state.ts';
import { TICK, TICKS_PER_SECOND } from '../time.ts';

export interface Threat {
  /** From the moment that the choice now being made takes effect. */
  readonly seconds: number;
  readonly shape: Shape;
  readonly weight: number;
}

const HORIZON_SECONDS = 1.7;

const WEIGHTS = { strike: 1, corrode: 0.6, mire: 0.04, push: 0 };
const ZONE_SAMPLE_SECONDS = [0.15, 0.5, 1];

/** `ship` is where the ship will be in `delay` seconds, when that choice does take effect. */
export function predictThreats(state: State, ship: Body, delay: number): Threat[] {
  const { habits, flight, fights } = state.setup.tuning;
  const threats: Threat[] = [];
  const meeting = (s: number, vs: number) => (s + vs * delay - ship.s) / Math.max(0.01, ship.vs - vs);

  function addHazard(hazard: Hazard, wait: number): void {
    const effect = effectOf(hazard.kind);
    const { from, to } = extentOf(hazard);
    const enters = wait + meeting(from - flight.hullRadius, hazard.vs);
    const leaves = wait + meeting(to + flight.hullRadius, hazard.vs);
    if (leaves < 0 || enters > HORIZON_SECONDS || WEIGHTS[effect] === 0) return;
    const samples =
      effect === 'strike' ? [enters, leaves] : ZONE_SAMPLE_SECONDS.filter((at) => at > enters && at < leaves);
    for (const seconds of samples) {
      const shape = shapeOf(hazard, state.tick + (delay + seconds) * TICKS_PER_SECOND);
      threats.push({ seconds: Math.max(0, seconds), shape, weight: WEIGHTS[effect] });
    }
  }

  function addBody({ s, x, y, vs, vx, vy }: Body, radius: number): void {
    const seconds = meeting(s, vs);
    if (seconds < -0.1 || seconds > HORIZON_SECONDS) return;
    const ahead = delay + seconds;
    const shape: Shape = { form: 'pool', x: x + vx * ahead, y: y + vy * ahead, radius };
    // A distant enemy counts for less, since it may be shot first.
    threats.push({ seconds: Math.max(0, seconds), shape, weight: seconds < 0.7 ? 1.5 : 0 });
  }

  for (const hazard of state.hazards) addHazard(hazard, 0);
  for (const foe of state.foes) addBody(foe, foe.size);
  for (const glob of state.globs) addBody(glob, habits.globRadius);
  const { boss } = state;
  if (boss?.stance === 'warning' && fights.strikeTicks > 0) {
    const wait = (boss.stanceTicks - boss.stanceAge) * TICK;
    for (const hazard of hazardsOf(state, boss)) addHazard({ id: 0, ...hazard }, wait);
  }
  return threats.filter(({ weight }) => weight > 0);
}
