import { describe, expect, test } from 'vitest';
import { courseOf, planFor, plannedGame } from '../../../../test/support/runs.js';
import { TIERS } from '../../../core/tiers.ts';
import { bottomRow, DUCK, isDucking, JUMP, STAND, topRow } from './body.ts';
import { columnOf } from './field.ts';
import { newPlayback } from './playback.ts';
import { poseOf } from './pose.ts';
import { dealSetup, start, step } from './run.ts';
import { speedAt, TIER_PLANS } from './tuning.ts';

const openFloor = (tier = 'novice') => start(courseOf(tier, [900, 'groundSmall']));

function steps(run, count, input = 0) {
  for (let done = 0; done < count; done++) step(run, done === 0 ? input : 0);
}

function play(setup, inputs) {
  const playback = newPlayback(setup, inputs);
  playback.playTo(Infinity);
  return playback.run;
}

function landingTick(tier) {
  const run = openFloor(tier);
  for (step(run, JUMP); !run.body.onGround; ) step(run, 0);
  return run.tick;
}

describe('physics', () => {
  test('a jump rises, peaks near three rows, falls and lands', () => {
    const run = openFloor();
    const heights = [];
    for (step(run, JUMP); !run.body.onGround; step(run, 0)) heights.push(14 - run.body.y);
    const peak = heights.indexOf(Math.max(...heights));
    expect(heights[peak]).toBeCloseTo(2.916, 3);
    expect(heights.slice(0, peak)).toEqual(heights.slice(0, peak).toSorted((a, b) => a - b));
    expect(heights.slice(peak)).toEqual(heights.slice(peak).toSorted((a, b) => b - a));
    expect([54, 55]).toContain(run.tick);
    expect(run.body).toMatchObject({ y: 14, velocity: 0 });
  });

  test('gravity is added to velocity before velocity to the row', () => {
    const run = openFloor();
    step(run, JUMP);
    expect(run.body.y).toBeCloseTo(14 - 0.212, 12);
    steps(run, 9);
    expect(run.body.velocity).toBeCloseTo(-0.22 + 10 * 0.008, 12);
  });

  test('there is no double jump', () => {
    const [once, twice] = [openFloor(), openFloor()];
    steps(once, 70, JUMP);
    steps(twice, 20, JUMP);
    steps(twice, 50, JUMP);
    expect(twice.body).toEqual(once.body);
  });

  test.each(TIERS)('on %s a jump up to 6 ticks before landing fires on landing', (tier) => {
    const landing = landingTick(tier);
    for (const early of [0, 1, 6, 7]) {
      const run = openFloor(tier);
      steps(run, landing - early - 1, JUMP);
      steps(run, early + 2, JUMP);
      expect(run.body.onGround, `${early} ticks early`).toBe(early > 6);
    }
  });
});

describe('ducking', () => {
  test('standing fills rows 14 and 15, ducking only 15', () => {
    const run = openFloor();
    expect([topRow(run.body), bottomRow(run.body)]).toEqual([14, 15]);
    step(run, DUCK);
    expect([topRow(run.body), bottomRow(run.body), poseOf(run)]).toEqual([15, 15, 'ducking']);
    step(run, STAND);
    expect(topRow(run.body)).toBe(14);
  });

  test('Down in the air does not duck there, and ducks on landing', () => {
    const run = openFloor();
    steps(run, 10, JUMP);
    for (step(run, DUCK); !run.body.onGround; step(run, 0))
      expect(bottomRow(run.body) - topRow(run.body)).toBe(1);
    expect(isDucking(run.body)).toBe(true);
  });

  test('a jump from a duck takes off at once, and lands standing', () => {
    const run = openFloor();
    step(run, DUCK);
    step(run, JUMP);
    expect(run.body.y).toBeLessThan(14);
    steps(run, 60);
    expect([run.body.onGround, isDucking(run.body)]).toEqual([true, false]);
  });
});

test.each([
  ['groundSmall', 'loss', 'loss'],
  ['groundMedium', 'loss', 'loss'],
  ['groundLarge', 'loss', 'loss'],
  ['flyingBat', 'loss', 'win'],
  ['flyingBlade', 'loss', 'win'],
  ['tallSmall', 'loss', 'loss'],
  ['tallLarge', 'loss', 'loss'],
])('%s: standing is a %s, ducking a %s, and a timed jump clears it', (kind, standing, ducking) => {
  const setup = courseOf('master', [50, kind]);
  expect(play(setup, []).result).toBe(standing);
  expect(play(setup, [[1, DUCK]]).result).toBe(ducking);
  expect(play(setup, [[206, JUMP]]).result).toBe('win');
});

test('a jump that clears a spike can still hit a pillar', () => {
  expect(play(courseOf('master', [50, 'groundSmall']), [[215, JUMP]]).result).toBe('win');
  expect(play(courseOf('master', [50, 'tallSmall']), [[215, JUMP]]).result).toBe('loss');
});

test('a runner who stands still dies as the first spike reaches column 6', () => {
  const run = play(dealSetup('novice', '1'), []);
  expect([run.result, run.passed, columnOf(50, run.distance), poseOf(run)]).toEqual(['loss', 0, 6, 'dead']);
});

test('an obstacle scores once its last cell is left of column 5, and the scroll then speeds up', () => {
  const run = start(courseOf('apprentice', [50, 'flyingBat'], [80, 'flyingBat']));
  for (step(run, DUCK); run.passed === 0; step(run, 0)) expect(columnOf(50, run.distance)).toBeGreaterThan(2);
  expect(columnOf(50, run.distance)).toBe(2);
  const before = run.distance;
  step(run, 0);
  expect(run.distance - before).toBeCloseTo(0.133, 10);
});

test('the legs change every 4 ticks', () => {
  const run = openFloor();
  const poses = Array.from({ length: 9 }, () => [poseOf(run), step(run, 0)][0]);
  expect(poses).toEqual([...Array(4).fill('runA'), ...Array(4).fill('runB'), 'runA']);
});

describe.each([
  ['novice', 0.1, 0.14, 0.008, -0.22, 18, 15],
  ['apprentice', 0.13, 0.19, 0.009, -0.23, 15, 25],
  ['journeyman', 0.16, 0.25, 0.01, -0.24, 12, 35],
  ['master', 0.2, 0.32, 0.012, -0.26, 10, 50],
])('%s', (tier, baseSpeed, maxSpeed, gravity, jumpImpulse, leastGap, obstacleCount) => {
  test('has its numbers, and its speed ramps to the cap', () => {
    expect(TIER_PLANS[tier]).toMatchObject({ tuning: { gravity, jumpImpulse }, leastGap, obstacleCount });
    const { tuning } = TIER_PLANS[tier];
    expect(speedAt(tuning, 0, 0)).toBe(baseSpeed);
    expect(speedAt(tuning, 10, 500)).toBeCloseTo(baseSpeed + 0.03, 12);
    expect(speedAt(tuning, obstacleCount, 900)).toBe(maxSpeed);
  });

  test('is won at its target by jumping and ducking in time, and then stands still', () => {
    const { run, setup } = plannedGame(tier, 'whole');
    expect([run.result, run.passed]).toEqual(['win', obstacleCount]);
    expect(run.tick).toBeGreaterThan(planFor(setup).jumps.at(-1).first);
    const frozen = structuredClone(run);
    step(run, JUMP);
    expect(run).toEqual(frozen);
  });
});
