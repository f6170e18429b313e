import { describe, expect, test } from 'vitest';
import { flightOf, straight, tapping } from '../../../../test/support/tract-rules.js';
import { TIERS } from '../../../core/tiers.ts';
import { fly } from './autopilot/fly.ts';
import { makePilot } from './autopilot/pilot.ts';
import { BALANCE } from './balance.ts';
import { BOSS_IDS } from './enemies.ts';
import { TRACT_RULES } from './run.ts';
import { setupFor } from './setup.ts';

const arena = (id) => straight([{ s: 60, type: 'boss', id, span: 1500 }], { length: 1700, radius: 11 });

/** Its blows do nothing, so that only the boss's own pressure is left. */
function sheltered(id) {
  const flight = flightOf(arena(id));
  const shelter = ({ ship }) => void Object.assign(ship, { safeTicks: 2 });
  return { flight, shelter };
}

test.each([
  ['guardian', 'worn'],
  ['tapeworm', 'escaped'],
  ['blockage', 'doom'],
])('a phase of the %s is lost as "%s" within 30 s', (id, cause) => {
  const { flight, shelter } = sheltered(id);
  const { deaths, boss } = flight.until(({ deaths }) => deaths.length > 0, shelter);
  expect(deaths[0].cause).toBe(cause);
  expect(boss.pressure).toBeGreaterThan(0.99);
  expect(boss.phaseAge / 60).toBeGreaterThan(24);
  expect(boss.phaseAge / 60).toBeLessThan(30.1);
});

test("the Blockage's blows pass the coat", () => {
  const flight = flightOf(arena('blockage'));
  const { ship } = flight.until(() => flight.count('hurt') > 0);
  expect(ship.coat).toBe(100);
  expect(ship.hull).toBeLessThan(100 - BALANCE.hazards.rubble.force);
});

test('no two bosses share an attack', () => {
  const own = BOSS_IDS.map((id) => new Set(BALANCE.bosses[id].phases.flatMap(({ attacks }) => attacks)));
  expect(new Set(own.flatMap((attacks) => [...attacks])).size).toBe(
    own.reduce((sum, { size }) => sum + size, 0),
  );
});

describe.each(BOSS_IDS)('the %s', (id) => {
  test('warns before it strikes, and is hurt only while it is open', () => {
    const { flight, shelter } = sheltered(id);
    const attack = (state) => {
      const { boss, ship } = state;
      shelter(state);
      return { x: boss.x - ship.x, y: boss.y - ship.y, ...tapping(state) };
    };
    const { boss } = flight.until(({ boss }) => boss.stance === 'open', attack);
    expect(boss.hp).toBe(BALANCE.bosses[id].phases[0].hp);
    expect(flight.cues.filter((cue) => cue.startsWith('boss'))).toEqual([
      'bossEnters',
      'bossWarns',
      'bossStrikes',
      'bossOpens',
    ]);
    expect(flight.hold(attack, 90).boss.hp).toBeLessThan(BALANCE.bosses[id].phases[0].hp);
  });

  test('starts a lost phase afresh, and keeps those that were won', () => {
    const flight = flightOf(arena(id));
    const { state } = flight;
    const pilot = makePilot();
    while (state.boss.phase === 0) TRACT_RULES.step(state, pilot(state));
    const { s } = state.checkpoint;
    flight.until(() => flight.count('respawn') > 0);
    expect(state.boss).toMatchObject({ phase: 1, hp: BALANCE.bosses[id].phases[1].hp, pressure: 0 });
    expect(state.ship).toMatchObject({ s, coat: 100, hull: 100 });
    expect(state.tally.score).toBe(BALANCE.bosses[id].score);
  });

  test.each(TIERS)('falls to the autopilot on %s with no death, which ends the level', (tier) => {
    const { outcome } = fly(setupFor(arena(id), tier), makePilot());
    expect(outcome).toMatchObject({ result: 'cleared', deaths: 0, score: 3 * BALANCE.bosses[id].score });
  });
});
