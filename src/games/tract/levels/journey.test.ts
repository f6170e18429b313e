// What is promised of the five shipped levels.

import { describe, expect, test } from 'vitest';
import { TIERS } from '../../../core/tiers.ts';
import { fly } from '../rules/autopilot/fly.ts';
import { makePilot } from '../rules/autopilot/pilot.ts';
import { BIOME_IDS } from '../rules/biomes.ts';
import { packControls } from '../rules/controls.ts';
import { courseOf } from '../rules/course.ts';
import { ENEMIES, HAZARD_IDS } from '../rules/enemies.ts';
import { MEDALS, medalsOf, samplesIn } from '../rules/medals.ts';
import { setupFor } from '../rules/setup.ts';
import { checkLaws } from './check.ts';
import { parseLevel } from './level-file.ts';
import { paceOf } from './pace.ts';
import { LEVELS } from './registry.ts';
import { SHIPPED } from './shipped.ts';

const [, esophagus] = LEVELS;

describe.each(LEVELS)('$id', (level) => {
  test('keeps every law, with no warning, and holds three samples', () => {
    expect(checkLaws(level)).toMatchObject({ valid: true, errors: [], warnings: [] });
    expect([level.skeleton, samplesIn(level)]).toEqual([undefined, 3]);
  });

  test.each(TIERS)('is cleared by the autopilot on %s, with no death', (tier) => {
    expect(fly(setupFor(level, tier), makePilot()).outcome).toMatchObject({ result: 'cleared', deaths: 0 });
  });

  test.each(TIERS)('gives all three medals in one flight on %s', (tier) => {
    expect(medalsOf(level, fly(setupFor(level, tier), makePilot({ isHurried: true })).outcome)).toEqual(
      MEDALS,
    );
  });
});

test.each(LEVELS)(
  'a ship that is never steered clears $id on no tier, with auto-fire or without',
  (level) => {
    const results = [false, true].flatMap((autoFire) =>
      TIERS.map(
        (tier) => fly(setupFor(level, tier), () => packControls({ x: 0, y: 0, autoFire })).outcome.result,
      ),
    );
    expect(results).not.toContain('cleared');
  },
);

test('the mouth is kind to a clumsy pilot on Novice', () => {
  const deaths = ['0', '1', '2', '3', '4'].map(
    (seed) => fly(setupFor(LEVELS[0], 'novice'), makePilot({ noise: 1, seed })).outcome.deaths,
  );
  expect(Math.max(...deaths)).toBe(0);
});

test('the mouth on Novice lets even a ship that is never steered pass two checkpoints', () => {
  const setup = setupFor(LEVELS[0], 'novice');
  const { deaths } = fly(setup, () => packControls({ x: 0, y: 0 }));
  expect(deaths[0].s).toBeGreaterThan(courseOf(setup).checkpoints[1]);
});

test('each level is what its file gives when it is read against the schema', () => {
  expect(SHIPPED.map((file) => parseLevel(JSON.stringify(file)).level)).toEqual(LEVELS);
});

test('a clumsy pilot dies more often on each tier than on the one below', () => {
  const deathsOn = (tier) =>
    LEVELS.reduce(
      (sum, level) => sum + fly(setupFor(level, tier), makePilot({ noise: 1 })).outcome.deaths,
      0,
    );
  const deaths = TIERS.map(deathsOn);
  expect(deaths).toEqual([...new Set(deaths)].sort((a, b) => a - b));
});

test('the levels lead one to the next, end in their bosses, and use every biome, enemy and hazard', () => {
  expect(LEVELS.map(({ next }) => next)).toEqual([...LEVELS.slice(1).map(({ id }) => id), null]);
  const bosses = LEVELS.map((level) => courseOf(setupFor(level, 'novice')).boss?.id);
  expect(bosses).toEqual([undefined, undefined, 'guardian', 'tapeworm', 'blockage']);
  const used = LEVELS.flatMap(({ segments, events }) => [
    ...segments.map(({ biome }) => biome),
    ...events.map(({ id }) => id),
  ]);
  expect([...BIOME_IDS, ...Object.keys(ENEMIES), ...HAZARD_IDS].filter((id) => !used.includes(id))).toEqual([
    'bud',
  ]);
});

describe('the esophagus', () => {
  test('has its figures, and is tightest at the hiatus', () => {
    const { figures } = checkLaws(esophagus);
    expect(figures).toMatchObject({
      length: 3600,
      beats: 7,
      events: 47,
      enemies: 65,
      checkpoints: 10,
      samples: 3,
    });
    expect(figures).toMatchObject({
      minClearance: 2.73,
      maxCheckpointGap: 28.8,
      killBudget: 9400,
      tightestAt: 2800,
    });
    expect(esophagus.par).toEqual({ time: 210, score: 9000 });
    expect(esophagus.segments[2]).toMatchObject({ name: 'Aortic arch', radius: 9, squeeze: { from: 180 } });
    expect(esophagus.segments[5]).toMatchObject({ name: 'Diaphragmatic hiatus', radius: 6.8 });
  });

  test('runs breather, pressure, spike, breather, pressure, peak, finale, in its times', () => {
    const { pressure, times } = paceOf(esophagus);
    for (const [beat, aim] of [0.27, 2.14, 4.35, 0.69, 4.53, 6.35, 4.4].entries()) {
      expect(Math.abs(pressure[beat] - aim)).toBeLessThan(Math.max(0.2, 0.15 * aim));
    }
    for (const [style, aim] of Object.entries({ speedrun: 167, par: 199, timid: 262 })) {
      expect(Math.abs(times[style] / aim - 1)).toBeLessThan(0.05);
    }
  });
});
