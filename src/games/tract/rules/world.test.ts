import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIOME_IDS, BIOMES } from './biomes.ts';
import { centreLine } from './centre-line.ts';
import { makeWorld } from './world.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

const segments = fc.array(
  fc.record({
    name: fc.constant('Tube'),
    biome: fc.constantFrom(...BIOME_IDS),
    length: fc.integer({ min: 100, max: 300 }),
    radius: between(7, 20),
    bend: fc.record({ yaw: between(-90, 90), pitch: between(-90, 90), wind: between(0, 20) }),
    squeeze: fc.record({
      amount: between(0, 0.4),
      at: between(0.2, 0.8),
      from: fc.option(between(0, 360), { nil: undefined }),
    }),
  }),
  { minLength: 1, maxLength: 4 },
);

test('a ship within the free radius is clear of the wall, whatever the wave does', () => {
  fc.assert(
    fc.property(segments, between(0, 1), between(0, 7), fc.nat(10_000), (tube, share, theta, tick) => {
      const world = makeWorld(tube);
      const s = share * world.length;
      const free = world.freeRadius(world.section(s));
      const clearance = world.clearance(s, free * Math.cos(theta), free * Math.sin(theta), tick);
      expect(clearance).toBeGreaterThan(-1e-6);
    }),
  );
});

test('the wall and its wave have no step where segments meet', () => {
  fc.assert(
    fc.property(segments, between(0, 7), (tube, theta) => {
      const world = makeWorld(tube);
      for (const s of world.starts) {
        expect(world.wallRho(s - 1e-6, theta)).toBeCloseTo(world.wallRho(s + 1e-6, theta), 4);
        expect(world.swell(world.section(s - 1e-6), 9)).toBeCloseTo(
          world.swell(world.section(s + 1e-6), 9),
          4,
        );
      }
    }),
  );
});

test("the wave reaches its biome's amp and breathe, and no more", () => {
  const world = makeWorld([{ name: 'Tube', biome: 'esophagus', length: 400, radius: 9 }]);
  const swells = Array.from({ length: 20_000 }, (_, tick) => world.swell(world.section(200), tick));
  expect(BIOMES.esophagus.amp).toBe(1.4);
  expect(Math.max(...swells)).toBeCloseTo(1.4 + BIOMES.esophagus.breathe, 1);
  expect(Math.min(...swells)).toBeGreaterThanOrEqual(0);
});

test('a squeeze from one side leaves the other where it was', () => {
  const squeeze = { amount: 0.25, from: 180 };
  const world = makeWorld([{ name: 'Arch', biome: 'esophagus', length: 400, radius: 8, squeeze }]);
  expect(world.wallRho(200, Math.PI)).toBeCloseTo(6);
  expect(world.wallRho(200, 0)).toBeCloseTo(8);
  expect(world.wallRho(20, Math.PI)).toBeCloseTo(8);
});

test('a yaw of 90 turns the centre line to the right, and a pitch turns it up', () => {
  const endOf = (bend) =>
    centreLine(makeWorld([{ name: 'Bend', biome: 'oral', length: 200, radius: 8, bend }]))(200);
  expect(endOf({ yaw: 90 }).forward[0]).toBeCloseTo(1, 4);
  expect(endOf({ pitch: 90 }).forward[1]).toBeCloseTo(1, 4);
  expect(endOf({}).origin).toEqual([0, 0, -200]);
});
