import { type Cause, cue, type State } from './state.ts';

/** The pause after a death: just long enough to see what happened. */
const WRECK_TICKS = 36;

export function wreck(state: State, cause: Cause): void {
  const { ship } = state;
  if (ship.wreckTicks > 0) return;
  Object.assign(ship, { hull: 0, wreckTicks: WRECK_TICKS, vs: 0, vx: 0, vy: 0, heldTicks: 0, lock: null });
  state.deaths.push({ checkpoint: state.checkpoint.index, s: ship.s, cause });
  cue(state, 'death', ship);
}

/** Nothing thrown by the Blockage is stopped by a coat. */
export const isPiercing = ({ boss }: State): boolean =>
  boss?.kind === 'blockage' && boss.stance !== 'waiting';

/** The coat takes what it can, and the hull the rest. */
export function wear(state: State, damage: number, cause: Cause): void {
  const { ship, boss } = state;
  if (boss?.stance === 'dying') return;
  const absorbed = isPiercing(state) && cause !== 'wall' ? 0 : Math.min(ship.coat, damage);
  ship.coat -= absorbed;
  ship.hull -= damage - absorbed;
  if (absorbed > 0 && ship.coat === 0) cue(state, 'coatGone', ship);
  if (ship.hull <= 0) wreck(state, cause);
}

/** A blow, after which the ship is briefly safe from others. */
export function strike(state: State, damage: number, cause: Cause): void {
  const { ship } = state;
  if (ship.safeTicks > 0) return;
  ship.safeTicks = state.setup.tuning.ship.safeTicks;
  state.streak = 0;
  cue(state, 'hurt', ship);
  wear(state, damage, cause);
}
