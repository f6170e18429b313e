import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIXTURE_TEXT, levelWith } from '../../../../test/support/tract-levels.js';
import { findMismatch, makeReplay } from '../../../core/replay.ts';
import { TIERS } from '../../../core/tiers.ts';
import { parseLevel } from '../levels/level-file.ts';
import { LEVELS } from '../levels/registry.ts';
import { packControls } from './controls.ts';
import { parseTractReplay } from './replay-schema.ts';
import { TRACT_RULES } from './run.ts';
import { setupFor } from './setup.ts';

const QUIT = packControls({ x: 0, y: 0, quit: true });
const { level } = parseLevel(FIXTURE_TEXT);
const stored = (setup) => JSON.parse(JSON.stringify(makeReplay(TRACT_RULES, setup, [[70, QUIT]], 70)));

test.each(TIERS)('every shipped level on %s comes back as it was recorded', (tier) => {
  for (const shipped of LEVELS) {
    const replay = stored(setupFor(shipped, tier, 40));
    const { value } = parseTractReplay(replay);
    expect(value).toEqual(replay);
    expect(findMismatch(TRACT_RULES, value)).toBeUndefined();
  }
});

test("a level that breaks today's laws, with another tuning, is still read", () => {
  const setup = structuredClone(setupFor(levelWith([], { radius: 4, length: 2000 }), 'master'));
  setup.tuning.flight.cruiseSpeed = 25;
  expect(findMismatch(TRACT_RULES, parseTractReplay(stored(setup)).value)).toBeUndefined();
});

test.each([
  ['level.events.0.count', 1e9],
  ['level.events', Array(1e6).fill(0)],
  ['level.segments', []],
  ['tier', 'god'],
  ['from', -1],
  ['tuning.habits.buds', 1e9],
  ['tuning.enemies.bud', 'splitter'],
  ['tuning.enemies.yeast', 'constructor'],
  ['tuning.ship.shotSpeed', 0],
  ['tuning.hazards.teeth', undefined],
  ['tuning.bosses.tapeworm.speed', 0],
  ['tuning.bosses.guardian.seconds', 1e6],
  ['tuning.bosses.blockage.phases', []],
  ['tuning.bosses.blockage.phases.0.attacks', []],
])('a doctored %s is refused by name', (path, value) => {
  const replay = stored(setupFor(level, 'novice'));
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((node, key) => node[key], replay.setup)[last] = value;
  expect(parseTractReplay(replay)).toMatchObject({
    ok: false,
    reason: expect.stringContaining(`"setup.${path}"`),
  });
});

test('a level past the limits is refused', () => {
  const crowded = levelWith(Array(3).fill({ s: 300, type: 'enemy', id: 'yeast', count: 50 }));
  expect(parseTractReplay(stored(setupFor(crowded, 'novice'))).reason).toMatch(/150 things are in sight/);
});

test('any tuning that is accepted can be stepped, with few things in play', () => {
  const numbersIn = (node) =>
    Object.entries(node).flatMap(([key, value]) =>
      typeof value === 'object' ? numbersIn(value) : typeof value === 'number' ? [[node, key]] : [],
    );
  const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0.1, 1, 4, 30, 60, 1200, 10_000)), {
    minLength: 10,
    maxLength: 30,
  });
  const starts = fc.constantFrom(100, 500);
  fc.assert(
    fc.property(changes, starts, (list, from) => {
      const replay = stored(setupFor(level, 'master', from));
      const numbers = numbersIn(replay.setup.tuning);
      for (const [pick, value] of list) {
        const [node, key] = numbers[pick % numbers.length];
        const was = node[key];
        node[key] = value;
        if (!parseTractReplay(replay).ok) node[key] = was;
      }
      const state = TRACT_RULES.start(parseTractReplay(replay).value.setup);
      for (let tick = 0; tick < 1500; tick++)
        TRACT_RULES.step(state, packControls({ x: 0, y: 0, fire: tick % 4 < 2 }));
      const { foes, shots, globs, hazards } = state;
      expect([...foes, ...shots, ...globs, ...hazards].length).toBeLessThan(300);
    }),
    { numRuns: 15 },
  );
});
