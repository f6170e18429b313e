import type { TimedInput } from '../../../../core/inputs.ts';
import { MAX_REPLAY_TICKS } from '../../../../core/replay.ts';
import { QUIT } from '../controls.ts';
import { type Outcome, TRACT_RULES } from '../run.ts';
import type { Setup } from '../setup.ts';
import { isWreckedHere, type State } from '../state.ts';
import type { Pilot } from './pilot.ts';

/** A pilot gives up after this many deaths at one checkpoint. */
const MOST_DEATHS = 12;

export interface FlightLog {
  readonly outcome: Outcome;
  readonly deaths: Readonly<State['deaths']>;
  /** For `makeReplay`. */
  readonly inputs: readonly TimedInput[];
}

export function isStuck(state: State): boolean {
  return isWreckedHere(state, MOST_DEATHS) || state.tick >= MAX_REPLAY_TICKS - 1;
}

/** Plays a whole flight through the real rules. */
export function fly(setup: Setup, pilot: Pilot): FlightLog {
  const state = TRACT_RULES.start(setup);
  const inputs: TimedInput[] = [];
  for (;;) {
    const input = isStuck(state) ? QUIT : pilot(state);
    TRACT_RULES.step(state, input);
    if (input !== 0) inputs.push([state.tick, input]);
    const outcome = TRACT_RULES.outcome(state);
    if (outcome) return { outcome, deaths: state.deaths, inputs };
  }
}
