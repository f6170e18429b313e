import { describe, expect, test } from 'vitest';
import { flightOf, straight, tapping, toward } from '../../../../test/support/tract-rules.js';
import { BALANCE } from './balance.ts';
import { ENEMIES } from './enemies.ts';

const enemy = (id, more = {}) => straight([{ s: 120, type: 'enemy', id, ...more }]);
const { archetypes } = BALANCE;

test('the weakest enemy has a threat of 1, and every archetype has an enemy', () => {
  expect(Math.min(...Object.values(archetypes).map(({ threat }) => threat))).toBe(1);
  expect(new Set(Object.values(ENEMIES))).toEqual(new Set(Object.keys(archetypes)));
});

test.each([tapping, { autoFire: true }])('pellets kill what is in line, for its score', (trigger) => {
  const { tally, ship } = flightOf(enemy('yeast')).to(140, trigger);
  expect([tally.kills, tally.score, ship.coat]).toEqual([1, archetypes.drifter.score, 100]);
});

test('a held shot locks on to what pellets miss, and takes its neighbours too', () => {
  const level = enemy('yeast', { rho: 0.6, count: 3, spread: 2 });
  expect(flightOf(level).to(140, tapping).tally.kills).toBe(0);
  const flight = flightOf(level);
  flight.until(({ ship }) => ship.lock !== null, { fire: true });
  expect(flight.to(140).tally.kills).toBe(3);
});

test('a shell turns pellets, but not a held shot, nor pellets in overdrive', () => {
  const pelted = flightOf(enemy('cyst'));
  expect(pelted.to(140, tapping).tally.kills).toBe(0);
  expect(pelted.count('clink')).toBeGreaterThan(0);
  expect(flightOf(enemy('cyst')).to(140, ({ ship }) => ({ fire: ship.lock === null })).tally.kills).toBe(1);
  const driven = straight([...enemy('cyst').events, { s: 40, type: 'pickup', id: 'overdrive' }]);
  expect(flightOf(driven).to(140, tapping).tally.kills).toBe(1);
});

describe('against a ship that flies straight and holds its fire', () => {
  const meet = (id) => {
    const flight = flightOf(enemy(id, { theta: 90, rho: 0.55 }));
    const track = [];
    flight.to(260, ({ foes: [foe] }) => void (foe && track.push({ ...foe })));
    const travel = (axis) =>
      Math.max(...track.map((foe) => foe[axis])) - Math.min(...track.map((foe) => foe[axis]));
    return { ...flight, travel, isHurt: flight.count('hurt') > 0 };
  };

  test('a drifter stays put, and a weaver swings across its own line', () => {
    expect(meet('yeast').travel('x')).toBeLessThan(2);
    expect(meet('strep').travel('x')).toBeGreaterThan(3);
    expect([meet('yeast').isHurt, meet('strep').isHurt]).toEqual([false, false]);
  });

  test('a hunter comes across to it', () => {
    const { isHurt, travel } = meet('amoeba');
    expect([isHurt, travel('s')]).toEqual([true, 0]);
  });

  test('a charger warns, dashes and hits', () => {
    expect(meet('phage').cues).toEqual(['warn', 'dash', 'hurt']);
  });

  test('a spitter backs away, and warns before each glob', () => {
    const { cues, travel, isHurt } = meet('helicobacter');
    expect(cues.filter((cue) => cue !== 'hurt').join(' ')).toMatch(/^(warn spit ?){3,}/);
    expect(travel('s')).toBeGreaterThan(40);
    expect(isHurt).toBe(true);
  });
});

test('a charger is committed once it dashes, so a move then dodges it', () => {
  const flight = flightOf(enemy('phage', { rho: 0.5 }));
  flight.until(() => flight.count('dash') > 0);
  expect(flight.to(140, toward(0, 4)).ship.coat).toBe(100);
});

test('a splitter bursts into buds', () => {
  const { foes } = flightOf(enemy('candida')).until(({ tally }) => tally.kills > 0, tapping);
  expect(foes.map(({ kind }) => kind)).toEqual(['bud', 'bud']);
});

test('a roll sends a glob back at the spitter', () => {
  const flight = flightOf(enemy('helicobacter', { rho: 0.55 }));
  const { ship, tally } = flight.to(260, ({ globs, ship }) => ({
    roll: globs.some(({ s }) => s - ship.s < 8),
  }));
  expect([ship.coat, tally.kills, flight.count('deflect')]).toEqual([100, 1, flight.count('spit')]);
});
