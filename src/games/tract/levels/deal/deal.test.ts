import { describe, expect, test } from 'vitest';
import { TIERS } from '../../../../core/tiers.ts';
import { fly } from '../../rules/autopilot/fly.ts';
import { makePilot } from '../../rules/autopilot/pilot.ts';
import { packControls } from '../../rules/controls.ts';
import { medalsOf } from '../../rules/medals.ts';
import { setupFor } from '../../rules/setup.ts';
import { checkLevel } from '../check.ts';
import { BEAT_NAMES, dayOfTube } from '../dealt.ts';
import { paceOf } from '../pace.ts';
import { dealLevel } from './deal.ts';

const SEEDS = ['0', '1', '2', '3', '', 'daily-2027-01-01', 'Ünï "côde"/..', 'x'.repeat(500)];
const levels = SEEDS.map(dealLevel);

describe.each(levels.map((level) => [level.id, level]))('%s', (_, dealt) => {
  const { level, ...verdict } = checkLevel(JSON.stringify(dealt));

  test('read from its file, it keeps every law and gives the autopilot every medal on Master', () => {
    expect(verdict).toMatchObject({ valid: true, warnings: [], figures: { samples: 3 } });
    const { outcome } = fly(setupFor(level, 'master'), makePilot());
    expect(medalsOf(level, outcome)).toEqual(['time', 'score', 'samples']);
  });

  test('an unsteered ship never gets past its opening', () => {
    for (const tier of TIERS)
      for (const autoFire of [false, true]) {
        const { deaths } = fly(setupFor(level, tier), () => packControls({ x: 0, y: 0, autoFire }));
        expect(new Set(deaths.map(({ checkpoint }) => checkpoint))).toEqual(new Set([0]));
      }
  });

  test('it rises to each peak, and rests after', () => {
    const { pressure } = paceOf(level);
    const peaks = level.segments.flatMap(({ name }, beat) => (name === BEAT_NAMES.peak ? [beat] : []));
    expect(peaks).toHaveLength(2);
    for (const beat of peaks) {
      expect(pressure[beat]).toBeGreaterThan(pressure[beat - 1]);
      expect(pressure[beat + 1]).toBe(0);
    }
  });
});

test('a seed always deals the same level, and each has a shape of its own', () => {
  expect(dealLevel('0')).toEqual(levels[0]);
  const hashes = levels.map((level) => checkLevel(JSON.stringify(level)).figures.geometryHash);
  expect(new Set(hashes).size).toBe(SEEDS.length);
  expect(levels.map(dayOfTube).filter(Boolean)).toEqual(['2027-01-01']);
});

test("without its opening, a dealt level fails the pilot's law; under another id it is only warned", () => {
  const [level] = levels;
  const tame = {
    ...level,
    events: level.events.filter(({ type }) => type !== 'hazard' && type !== 'enemy'),
    par: { time: 999, score: 0 },
  };
  expect(checkLevel(JSON.stringify(tame))).toMatchObject({ valid: false, errors: [{ law: 'pilot' }] });
  expect(checkLevel(JSON.stringify({ ...tame, id: 'mine' }))).toMatchObject({
    valid: true,
    warnings: [{ law: 'pilot' }],
  });
});
