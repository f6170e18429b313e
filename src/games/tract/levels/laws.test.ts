import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FIXTURE_TEXT, levelWith, STUB } from '../../../../test/support/tract-levels.js';
import { BALANCE } from '../rules/balance.ts';
import { FLIGHT } from '../rules/flight-tuning.ts';
import { makeWorld } from '../rules/world.ts';
import { checkLaws, checkLevel } from './check.ts';
import { findingText } from './findings.ts';
import { paceOf } from './pace.ts';
import { LEVELS } from './registry.ts';
import { plainTuning } from './survey.ts';

const { archetypes, bosses, habits, hazards } = BALANCE;
/** These bare tubes need no pilot. That warning has tests of its own. */
function check(level) {
  const verdict = checkLevel(JSON.stringify(level));
  return { ...verdict, warnings: verdict.warnings.filter(({ law }) => law !== 'pilot') };
}
const texts = (findings) => findings.map((found) => findingText('', found));
const checkpoint = (s) => ({ s, type: 'checkpoint' });
const boss = (id, s, more) => ({ s, type: 'boss', id, ...more });
const hazard = (id, more) => ({ s: 100, type: 'hazard', id, ...more });
const esophagus = LEVELS.find(({ id }) => id === 'L2_esophagus');
const LONGEST_LEG = 30 * FLIGHT.cruiseSpeed;

describe('the stub', () => {
  const world = makeWorld(STUB.segments);

  test('passes, and has its pinned shape', () => {
    expect(check(STUB)).toMatchObject({ valid: true, warnings: [], figures: { length: 400, beats: 1 } });
    expect(world.wallRho(0, 0)).toBe(8.5);
    expect(world.hash()).toBe('1903f8e6');
  });

  test('its centre line collides with nothing', () => {
    const gaps = Array.from({ length: 4000 }, (_, step) => world.clearance(step / 10, 0, 0, 7 * step));
    expect(Math.min(...gaps)).toBeGreaterThan(0);
  });

  test('an edit of data leaves the hash alone, and one of shape does not', () => {
    const hashOf = (level) => check(level).figures.geometryHash;
    const dressed = levelWith(
      [checkpoint(9), hazard('teeth')],
      { name: 'New', biome: 'colon' },
      { id: 'new' },
    );
    expect(hashOf(dressed)).toBe(world.hash());
    for (const change of [
      { radius: 8.6 },
      { length: 401 },
      { bend: { yaw: 1 } },
      { squeeze: { amount: 0.1 } },
    ]) {
      expect(hashOf(levelWith([], change))).not.toBe(world.hash());
    }
  });
});

describe('free radius', () => {
  test('a hiatus of radius 6.5 fails', () => {
    const segments = esophagus.segments.map((each) =>
      each.radius === 6.8 ? { ...each, radius: 6.5 } : each,
    );
    expect(check(esophagus).valid).toBe(true);
    expect(texts(check({ ...esophagus, segments }).errors)).toEqual([
      expect.stringMatching(
        /hiatus" at s 2[6-9]\d\d: the free radius is 2\.4\d, under the 2\.5 needed \(radius 6\.5,/i,
      ),
    ]);
  });

  test.each(['amp', 'breathe'])('a raised %s fails a tight level', (part) => {
    const tuning = structuredClone(plainTuning());
    tuning.waves.esophagus[part] += 0.3;
    expect(checkLaws(esophagus, tuning).errors).toMatchObject([{ law: 'clearance' }]);
  });

  test('a pinch between two whole units is found at its tightest', () => {
    const { figures } = check(
      levelWith([], { squeeze: { amount: 0.5, at: 200.5 / 400, span: 10, from: 90 } }),
    );
    expect(figures.minClearance).toBeCloseTo(check(STUB).figures.minClearance - 8.5 / 2);
  });
});

test.each([
  [
    'a gap from the start',
    levelWith([checkpoint(600)], { length: 700 }),
    'checkpoints',
    /^s 0 to 600: .* 33\.33 s/,
  ],
  ['a gap to the end', levelWith([checkpoint(100)], { length: 700 }), 'checkpoints', /^s 100 to 700: /],
  [
    'a gap in the middle',
    levelWith([checkpoint(650), checkpoint(50)], { length: 700 }),
    'checkpoints',
    /^s 50 to 650/,
  ],
  [
    'a long chase',
    levelWith([boss('tapeworm', 100, { span: bosses.tapeworm.phases.length * (LONGEST_LEG + 18) })], {
      length: 3000,
    }),
    'checkpoints',
    /^events\[0\] at s 100: each phase of the tapeworm takes 31 s/,
  ],
  [
    'a par score out of reach',
    levelWith([], {}, { par: { time: 999, score: 1 } }),
    'par',
    /1 is over the kill budget of 0/,
  ],
])('%s fails a level, and only warns a skeleton', (_, broken, law, sentence) => {
  const level = { ...broken, par: { ...broken.par, time: 999 } };
  const { valid, errors } = check(level);
  expect({ valid, errors }).toMatchObject({ valid: false, errors: [{ law }] });
  expect(texts(errors)[0]).toMatch(sentence);
  expect(check({ ...level, skeleton: true })).toMatchObject({ valid: true, errors: [], warnings: errors });
});

test('a slow boss phase fails', () => {
  const tuning = structuredClone(plainTuning());
  tuning.bosses.guardian.seconds = 31;
  expect(checkLaws(levelWith([boss('guardian', 300)]), tuning).errors).toMatchObject([
    { law: 'checkpoints' },
  ]);
});

test.each([
  ['a narrow tube', [], { radius: 5 }, 'clearance', /^segments\[0\] "Tube" at s 0: the free radius is 2,/],
  ['an event outside', [checkpoint(401)], {}, 'inside', /^events\[0\] at s 401: .*end of the tube at 400/],
  [
    'a group that runs out',
    [{ s: 380, type: 'gate', count: 4, spread: 10 }],
    {},
    'inside',
    /last member is at s 410/,
  ],
  ['a zone that runs out', [hazard('acid', { span: 301 })], {}, 'inside', /zone ends at s 401/],
  [
    'a usual zone that runs out',
    [hazard('acid', { s: 399 })],
    {},
    'inside',
    `ends at s ${399 + hazards.acid.depth}`,
  ],
  [
    'two bosses',
    [boss('guardian', 200), boss('blockage', 300)],
    {},
    'boss',
    /^events\[1\].*one boss at most/,
  ],
  [
    'a boss with no room',
    [boss('guardian', 390)],
    {},
    'boss',
    `lead of ${bosses.guardian.lead}, and the tube has 10`,
  ],
  ['a chase with no span', [boss('tapeworm', 100)], {}, 'boss', /needs a span/],
  [
    'a chase with no room',
    [boss('tapeworm', 100, { span: 290 })],
    {},
    'boss',
    /span of 290, and the tube has 300/,
  ],
  [
    'an event after the boss',
    [checkpoint(310), boss('guardian', 300)],
    {},
    'boss',
    /^events\[0\].*past the boss/,
  ],
  ['a bend that folds', [], { length: 60, radius: 30, bend: { yaw: 90 } }, 'bend', /inner wall folds/],
  ['a bend past steering', [], { length: 20, radius: 6, bend: { pitch: 85 } }, 'bend', /can steer round/],
  [
    'a surge with a pinhole',
    [hazard('surge', { size: 0.5 })],
    {},
    'opening',
    /cannot pass the surge.* 0\.5 at most/,
  ],
  ['a lump that fills the tube', [hazard('lump', { size: 6 })], {}, 'opening', /cannot pass the lump/],
])('with %s, even a skeleton fails', (_, events, segment, law, sentence) => {
  const { valid, errors } = check(levelWith(events, segment, { skeleton: true }));
  expect({ valid, errors }).toMatchObject({ valid: false, errors: [{ law }] });
  expect(texts(errors)[0]).toMatch(sentence);
});

test.each([
  ['a free radius of just 2.5', levelWith([], { radius: 5.5 })],
  ['a gap of just 30 s', levelWith([], { length: LONGEST_LEG })],
  ['a long tube behind a boss', levelWith([boss('guardian', 300)], { length: 5000 })],
  ['a zone that ends with the tube', levelWith([hazard('acid', { span: 300 })])],
  ['teeth that shut, and open again', levelWith([hazard('teeth', { size: 0 })])],
  ['a large lump to one side', levelWith([hazard('lump', { size: 6, rho: 1 })])],
])('a level with %s passes', (_, level) => expect(check(level).errors).toEqual([]));

test.each([
  [
    'an unknown next',
    levelWith([], {}, { next: 'L3_stomack' }),
    /no level "L3_stomack" \(did you mean "L3_stomach"/,
  ],
  [
    'a par time out of reach',
    levelWith([], {}, { par: { time: 5, score: 0 } }),
    /5 s is under the .* speedrun/,
  ],
  ['a span on a barrier', levelWith([hazard('teeth', { span: 9 })]), /span does nothing/],
  [
    'a span on a boss that stays',
    levelWith([boss('guardian', 9, { span: 9 })], {}, { par: { time: 99, score: 0 } }),
    /does not flee/,
  ],
  ['a group in a heap', levelWith([{ s: 9, type: 'gate', count: 2 }]), /all in one place/],
  ['a squeeze at the edge', levelWith([], { squeeze: { amount: 0.5, at: 1 } }), /has no room/],
])('%s only warns', (_, level, sentence) => {
  const { valid, warnings } = check(level);
  expect([valid, ...texts(warnings)]).toEqual([true, expect.stringMatching(sentence)]);
});

test('the figures count members, buds and phases', () => {
  const { drifter, splitter, bud } = archetypes;
  const fight = bosses.tapeworm.phases.length * bosses.tapeworm.score;
  expect(checkLevel(FIXTURE_TEXT)).toMatchObject({
    valid: true,
    warnings: [],
    figures: {
      length: 1800,
      beats: 2,
      events: 8,
      enemies: 4,
      checkpoints: 1,
      samples: 1,
      tightestAt: 450,
      killBudget: 3 * drifter.score + splitter.score + habits.buds * bud.score + fight,
    },
  });
});

describe('the pacing model', () => {
  const tuning = structuredClone(plainTuning());
  Object.assign(tuning.flight, { boostSpeed: 40, cruiseSpeed: 20, brakeSpeed: 12 });
  tuning.hazards.lump.threat = 3;
  Object.assign(tuning.bosses.guardian, {
    threat: 4,
    seconds: 10,
    phases: bosses.guardian.phases.slice(0, 2),
  });
  const segments = [200, 400, 200].map((length) => ({ ...STUB.segments[0], length }));

  test('each member counts in the beat where it stands, and gates and pickups not at all', () => {
    const events = [
      { s: 180, type: 'enemy', id: 'yeast', count: 4, spread: 20 },
      hazard('lump', { s: 300, count: 2, spread: 5 }),
      { s: 700, type: 'gate' },
      { s: 710, type: 'pickup', id: 'coat' },
    ];
    expect(paceOf({ ...STUB, segments, events }, tuning)).toEqual({
      pressure: [0.5, 2.25, 0],
      times: { speedrun: 20, par: 40, timid: 50 },
    });
  });

  test('a level ends at its boss, whose phases add threat and time', () => {
    expect(paceOf({ ...STUB, segments, events: [boss('guardian', 640)] }, tuning)).toEqual({
      pressure: [0, 0, 4],
      times: { speedrun: 16 + 8, par: 32 + 12, timid: 40 + 18 },
    });
  });
});

test.each([
  ['that an unsteered ship clears', levelWith([]), /never steered clears it/],
  [
    'whose first half minute asks nothing',
    levelWith([checkpoint(500)], { length: 600 }),
    /first 30 s unharmed/,
  ],
  [
    'as the first release shipped it',
    JSON.parse(readFileSync('test/fixtures/format-1/L1_mouth.json', 'utf8')),
    /never steered/,
  ],
])('a level %s passes, with a warning', (_, level, sentence) => {
  const { valid, warnings } = checkLevel(JSON.stringify(level));
  expect([valid, ...texts(warnings)]).toEqual([true, expect.stringMatching(sentence)]);
});
