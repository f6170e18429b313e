// Small levels and flights for tests of Tract's rules.
import { packControls } from '../../src/games/tract/rules/controls.ts';
import { TRACT_RULES } from '../../src/games/tract/rules/run.ts';
import { setupFor } from '../../src/games/tract/rules/setup.ts';

export const straight = (events = [], segment = {}) => ({
  schema: 1,
  id: 'straight',
  name: 'Straight',
  par: { time: 60, score: 0 },
  segments: [{ name: 'Tube', biome: 'oral', length: 600, radius: 12, ...segment }],
  events,
});

/** A flight whose `cues` are all that there have been. `controls` may be a function of the state. */
export function flightOf(level, tier = 'journeyman', from = 0) {
  const state = TRACT_RULES.start(setupFor(level, tier, from));
  const flight = {
    state,
    cues: [],
    count: (kind) => flight.cues.filter((cue) => cue === kind).length,
    hold(controls, ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        const held = typeof controls === 'function' ? controls(state) : controls;
        TRACT_RULES.step(state, packControls({ x: 0, y: 0, ...held }));
        flight.cues.push(...state.cues.map(({ kind }) => kind));
      }
      return state;
    },
    until(isDone, controls = {}) {
      for (let tick = 0; !isDone(state); tick++) {
        if (tick > 20_000) throw new Error(`It never came to pass: ${isDone}`);
        flight.hold(controls, 1);
      }
      return state;
    },
    to: (s, controls) => flight.until(({ ship }) => ship.s >= s, controls),
  };
  return flight;
}

export const toward =
  (x, y) =>
  ({ ship }) => ({ x: x - ship.x, y: y - ship.y });

export const tapping = ({ tick }) => ({ fire: tick % 8 < 4 });
