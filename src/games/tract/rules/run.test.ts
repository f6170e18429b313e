import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flightOf, straight, tapping } from '../../../../test/support/tract-rules.js';
import { findMismatch, MAX_REPLAY_TICKS, makeReplay } from '../../../core/replay.ts';
import { TIERS } from '../../../core/tiers.ts';
import { LEVELS } from '../levels/registry.ts';
import { fly } from './autopilot/fly.ts';
import { makePilot, REACTION_MS } from './autopilot/pilot.ts';
import { BALANCE } from './balance.ts';
import { courseOf } from './course.ts';
import { DIFFICULTY } from './difficulty.ts';
import { medalsOf } from './medals.ts';
import { TRACT_RULES } from './run.ts';
import { setupFor } from './setup.ts';

const yeast = (s) => ({ s, type: 'enemy', id: 'yeast' });
const deadly = { s: 320, type: 'hazard', id: 'acid', theta: 0, rho: 0, size: 0.1, span: 200 };

test('a death returns the ship to its checkpoint, whole, with the score and samples rolled back', () => {
  const sample = { s: 240, type: 'pickup', id: 'sample' };
  const flight = flightOf(straight([yeast(80), { s: 150, type: 'checkpoint' }, sample, yeast(280), deadly]));
  expect(flight.until(({ deaths }) => deaths.length > 0, tapping).tally).toMatchObject({
    kills: 2,
    samples: 1,
  });
  const state = flight.until(() => flight.count('respawn') > 0);
  expect(state.ship).toMatchObject({ s: 150, coat: 100, hull: 100 });
  expect(state.tally).toMatchObject({ kills: 1, samples: 0, score: BALANCE.archetypes.drifter.score });
  expect([state.foes.length, state.pickups.length]).toEqual([1, 1]);
  expect(state.deaths).toMatchObject([{ checkpoint: 1, cause: 'acid' }]);
});

test('what was shot across a checkpoint cannot be scored again by dying', () => {
  const flight = flightOf(straight([{ s: 150, type: 'checkpoint' }, yeast(170), deadly]));
  expect(flight.until(({ deaths }) => deaths.length === 3, tapping).tally.kills).toBe(1);
});

test('a flight can start anywhere, and be abandoned', () => {
  const flight = flightOf(straight([yeast(80), { s: 150, type: 'checkpoint' }]), 'novice', 200);
  expect(flight.state).toMatchObject({ foes: [], checkpoint: { s: 200, index: 1 } });
  expect(TRACT_RULES.outcome(flight.hold({ quit: true }, 1))).toMatchObject({
    result: 'abandoned',
    ticks: 1,
  });
});

test('each medal has its own condition, and none comes without a clear', () => {
  const level = { ...straight([{ s: 9, type: 'pickup', id: 'sample' }]), par: { time: 10, score: 500 } };
  const atPar = { result: 'cleared', ticks: 600, score: 500, samples: 1 };
  expect(medalsOf(level, atPar)).toEqual(['time', 'score', 'samples']);
  expect(medalsOf(level, { ...atPar, ticks: 601 })).toEqual(['score', 'samples']);
  expect(medalsOf(level, { ...atPar, score: 499, samples: 0 })).toEqual(['time']);
  expect(medalsOf(level, { ...atPar, result: 'abandoned' })).toEqual([]);
});

test('every factor of difficulty moves one way from tier to tier', () => {
  for (const factor of Object.keys(DIFFICULTY.novice)) {
    const steps = TIERS.slice(1).map((tier, below) =>
      Math.sign(DIFFICULTY[tier][factor] - DIFFICULTY[TIERS[below]][factor]),
    );
    expect(Math.abs(steps.reduce((sum, step) => sum + step))).toBe(3);
  }
});

/** Returns the least clearance that a living ship had. */
function play(state, inputs) {
  const { world } = courseOf(state.setup);
  return inputs.reduce((tightest, input) => {
    TRACT_RULES.step(state, input);
    const { s, x, y, wreckTicks } = state.ship;
    return wreckTicks > 0 ? tightest : Math.min(tightest, world.clearance(s, x, y, state.tick));
  }, 0);
}

test('whatever is pressed, the ship stays in the tube, and a copy of the state plays on alike', () => {
  const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 8191 }), fc.integer({ min: 1, max: 60 })), {
    minLength: 20,
    maxLength: 40,
  });
  const flights = fc.tuple(fc.constantFrom(...LEVELS), fc.constantFrom(...TIERS), fc.nat(3000));
  fc.assert(
    fc.property(flights, presses, ([level, tier, from], inputs) => {
      const state = TRACT_RULES.start(setupFor(level, tier, from));
      const ticks = inputs.flatMap(([input, held]) => [input, ...Array(held).fill(0)]);
      const half = ticks.length >> 1;
      const tightest = play(state, ticks.slice(0, half));
      const copy = JSON.parse(JSON.stringify(state));
      for (const each of [state, copy]) play(each, ticks.slice(half));
      expect(tightest).toBeGreaterThan(-1e-9);
      expect(TRACT_RULES.fingerprint(state).every(Number.isFinite)).toBe(true);
      expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
    }),
    { numRuns: 25 },
  );
});

test('a replay carries its tuning: it verifies as it is, and not once an input is changed', () => {
  const setup = setupFor(straight([yeast(100), { ...yeast(200), rho: 0.5 }]), 'master');
  const { inputs } = fly(setup, makePilot());
  const replay = JSON.parse(JSON.stringify(makeReplay(TRACT_RULES, setup, inputs, MAX_REPLAY_TICKS)));
  expect(replay.setup.tuning.archetypes.drifter.damage).toBe(
    BALANCE.archetypes.drifter.damage * DIFFICULTY.master.damage,
  );
  expect(findMismatch(TRACT_RULES, replay)).toBeUndefined();
  replay.inputs[3][1] ^= 1;
  expect(findMismatch(TRACT_RULES, replay)).toMatch(/first differs/);
});

test('the autopilot cannot answer what it sees within its reaction time', () => {
  const firstAnswer = (appears) => {
    const { state } = flightOf(straight());
    const pilot = makePilot();
    for (;;) {
      if (state.tick === appears)
        state.gates.push({ id: -9, s: state.ship.s + 20, x: 5, y: 0, result: 'ahead' });
      const input = pilot(state);
      if (input !== 0) return state.tick - appears;
      TRACT_RULES.step(state, input);
    }
  };
  const delays = [40, 41, 42, 43].map(firstAnswer);
  expect((Math.min(...delays) * 1000) / 60).toBe(REACTION_MS);
});
