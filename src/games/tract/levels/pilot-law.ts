// The law that a level needs its pilot.

import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';
import { packControls } from '../rules/controls.ts';
import type { Level } from '../rules/level.ts';
import { TRACT_RULES } from '../rules/run.ts';
import { setupFor } from '../rules/setup.ts';
import { isWreckedHere } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { type Finding, finding } from './findings.ts';

const FIRST_SECONDS = 30;
/** Each attempt from a checkpoint is much like the last. */
const WRECKS_TO_STOP = 3;
/** Past this, a level is not judged, so that the longest is still quick to check. */
const MOST_TICKS = 30_000;

/** The idle ship has its best chance: auto-fire, and Novice, where blows are lightest and bosses weakest. */
function faultOfFlight(level: Level): Coded | undefined {
  const state = TRACT_RULES.start(setupFor(level, 'novice'));
  let isHurt = false;
  TRACT_RULES.step(state, packControls({ x: 0, y: 0, autoFire: true }));
  while (!state.result && !isWreckedHere(state, WRECKS_TO_STOP) && state.tick < MOST_TICKS) {
    isHurt ||= state.ship.coat < state.setup.tuning.ship.coat;
    if (!isHurt && state.tick >= FIRST_SECONDS * TICKS_PER_SECOND)
      return say.idleUnharmed({ seconds: FIRST_SECONDS });
    TRACT_RULES.step(state, 0);
  }
  return state.result ? say.idleClears : undefined;
}

export function pilotLaw(level: Level): Finding[] {
  const fault = faultOfFlight(level);
  return fault ? [finding('pilot', '', fault)] : [];
}
