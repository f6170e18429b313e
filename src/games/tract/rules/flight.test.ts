import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flightOf, straight, toward } from '../../../../test/support/tract-rules.js';
import { BALANCE } from './balance.ts';
import { packControls, unpackControls } from './controls.ts';
import { courseOf } from './course.ts';
import { FLIGHT } from './flight-tuning.ts';

const hazard = (id, more = {}) => straight([{ s: 100, type: 'hazard', id, ...more }]);

test('controls survive packing, and never pack to the input that means "unchanged"', () => {
  const tilt = fc.integer({ min: -7, max: 7 }).map((step) => step / 7);
  const down = fc.boolean();
  const buttons = { fire: down, boost: down, brake: down, roll: down, autoFire: down, quit: down };
  fc.assert(
    fc.property(fc.record({ x: tilt, y: tilt, ...buttons }), (controls) => {
      expect(packControls(controls)).toBeGreaterThan(0);
      expect(unpackControls(packControls(controls))).toEqual(controls);
    }),
  );
});

test.each([
  [{}, FLIGHT.cruiseSpeed],
  [{ boost: true }, FLIGHT.boostSpeed],
  [{ brake: true }, FLIGHT.brakeSpeed],
])('with %o the ship settles at %d', (controls, speed) => {
  expect(flightOf(straight()).hold(controls, 60).ship.vs).toBeCloseTo(speed);
});

test('a diagonal is no faster than a straight line', () => {
  const { ship } = flightOf(straight()).hold({ x: 1, y: 1 }, 30);
  expect(Math.hypot(ship.x, ship.y)).toBeCloseTo(flightOf(straight()).hold({ x: 1 }, 30).ship.x);
});

test('a bend throws the ship outward', () => {
  expect(flightOf(straight([], { bend: { yaw: 90 } })).to(300).ship.x).toBeLessThan(-3);
});

test('the wall holds the ship in, and scraping it wears the coat before the hull', () => {
  const flight = flightOf(straight());
  const { ship, setup, tick } = flight.until(({ ship }) => ship.coat < 50, { x: 1 });
  expect(courseOf(setup).world.clearance(ship.s, ship.x, ship.y, tick)).toBeCloseTo(0);
  expect(ship.hull).toBe(100);
  expect(flight.until(({ deaths }) => deaths.length > 0, { x: 1 }).deaths[0].cause).toBe('wall');
});

describe('hazards', () => {
  test.each([
    ['teeth', { theta: 90, rho: 0.6, period: 1000, phase: 0.75 }, [0, 6]],
    ['valve', { theta: 0, rho: 0.6, period: 1000, phase: 0.75 }, [6, 0]],
    ['surge', { theta: 180, rho: 0.6 }, [-6, 0]],
    ['tongue', { theta: 270, period: 1000 }, [6, 0]],
    ['villus', { theta: 90, rho: 0, period: 1000 }, [0, -3]],
    ['lump', {}, [4, 0]],
    ['acid', { theta: 270, rho: 0, size: 0.1, span: 30 }, [0, 3]],
  ])('%s hurts a ship on the centre line, and spares one in the clear', (id, more, lane) => {
    expect(flightOf(hazard(id, more)).to(150).ship.coat).toBeLessThan(100);
    expect(flightOf(hazard(id, more)).to(150, toward(...lane)).ship.coat).toBe(100);
  });

  test('saliva slows and a current pushes, and neither hurts', () => {
    const slowed = flightOf(hazard('saliva')).to(125).ship;
    const pushed = flightOf(hazard('current', { theta: 90, span: 20 })).to(140).ship;
    expect(slowed.vs).toBeCloseTo(FLIGHT.cruiseSpeed * FLIGHT.mired);
    expect(pushed.y).toBeGreaterThan(5);
    expect([slowed.coat, pushed.coat]).toEqual([100, 100]);
  });

  test('a blow leaves the ship safe for a moment', () => {
    const lossWith = (spread) => 100 - flightOf(hazard('lump', { count: 2, spread })).to(170).ship.coat;
    expect(lossWith(8)).toBe(BALANCE.hazards.lump.force);
    expect(lossWith(40)).toBe(2 * BALANCE.hazards.lump.force);
  });
});

test('a pickup renews the coat, and never the hull', () => {
  const lumps = { s: 40, type: 'hazard', id: 'lump', count: 5, spread: 30 };
  const { ship } = flightOf(straight([lumps, { s: 200, type: 'pickup', id: 'coat' }])).to(210);
  expect([ship.coat, ship.hull]).toEqual([BALANCE.ship.coatRenewal, 75]);
});

test('gates pay more in a run, which a miss ends', () => {
  const gate = (s, rho = 0) => ({ s, type: 'gate', rho });
  const { tally } = flightOf(straight([gate(40), gate(60), gate(80), gate(100, 1), gate(120)])).to(130);
  expect(tally).toMatchObject({ gates: 4, score: (1 + 2 + 3 + 1) * BALANCE.ship.gateScore });
});
