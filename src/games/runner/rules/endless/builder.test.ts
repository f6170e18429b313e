import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planFor } from '../../../../../test/support/runs.js';
import { DUCK, JUMP } from '../body.ts';
import { timetableOf } from '../hazards.ts';
import { bestPlan, planInputs } from '../plan.ts';
import { newPlayback } from '../playback.ts';
import { hasWindow } from '../prover.ts';
import { itemOf } from '../ring.ts';
import { start, step } from '../run.ts';
import { listTrack } from './listing.ts';
import { ENDLESS_TUNING } from './ramp.ts';
import { SEGMENT_KINDS } from './segments.ts';
import { endlessSetup } from './state.ts';
import { POWERS } from './track.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const ramp = (x, from, to) => from + (to - from) * Math.min(1, x / 4000);
const poolsOf = ({ endless, obstacles }) =>
  [obstacles, ...Object.values(endless.track), endless.skyCoins].map((ring) => [...ring.slots]);

test.each(seeds(12))(
  'an autopilot survives 100,000 columns of seed %s, in the memory that it started with',
  (seed) => {
    const setup = endlessSetup(seed);
    const late = Number(seed) % 2 === 0;
    const playback = newPlayback(
      setup,
      planInputs(planFor(setup, 100_100), (span) => (late ? span.last : span.first)),
    );
    const { run } = playback;
    const pools = poolsOf(run);
    playback.playTo(20_000);
    const earlySize = JSON.stringify(run).length;
    while (run.distance < 100_000 && !run.result) playback.playTo(run.tick + 100);
    expect(run.result).toBeNull();
    expect(JSON.stringify(run).length).toBeLessThan(earlySize * 1.2);
    poolsOf(run).forEach((slots, pool) => {
      expect(
        slots.length === pools[pool].length && slots.every((slot, index) => slot === pools[pool][index]),
      ).toBe(true);
    });
  },
);

test.each(seeds(3))('no pooled item of seed %s is recycled while in play, or laid while in view', (seed) => {
  const setup = endlessSetup(seed);
  const inputs = planInputs(planFor(setup, 12_000));
  const live = newPlayback(setup, inputs);
  const listed = newPlayback({ ...setup, track: listTrack(seed, 12_200) }, inputs);
  const inView = ({ obstacles, passed, distance, endless }) =>
    [
      [obstacles, Math.max(0, passed - 1)],
      [endless.track.coins, endless.nextCoin],
      [endless.track.pickups, endless.nextPickup],
      [endless.track.segments, endless.segment],
    ].map(([ring, from]) => {
      const places = [];
      while (itemOf(ring, from + places.length)?.x < distance + 51)
        places.push(itemOf(ring, from + places.length).x);
      return places.join();
    });
  while (live.run.distance < 11_900) {
    for (const playback of [live, listed]) playback.playTo(playback.run.tick + 20);
    expect(inView(live.run)).toEqual(inView(listed.run));
  }
});

describe('the track of any seed', () => {
  const forAnyTrack = (check, length = 8000, numRuns = 15) =>
    fc.assert(
      fc.property(fc.string(), (seed) => void check(listTrack(seed, length), seed)),
      { numRuns },
    );

  test('keeps a window that falls from 16 to 7 over 4,000 columns', () => {
    forAnyTrack(({ obstacles }) => {
      for (let x = 200; x <= 8000; x += 200) {
        const timetable = timetableOf(
          obstacles.filter((obstacle) => obstacle.x < x),
          ENDLESS_TUNING,
        );
        expect(hasWindow(timetable, Math.ceil(ramp(x, 16, 7))), `before column ${x}`).toBe(true);
      }
    });
  });

  test('keeps a least gap that falls from 20 to 10, and then averages under 22', () => {
    forAnyTrack(({ obstacles }) => {
      const tooClose = obstacles.filter(({ x }, index) => obstacles[index + 1]?.x - x < ramp(x, 20, 10));
      expect(tooClose).toEqual([]);
      expect(4000 / obstacles.filter(({ x }) => x >= 4000).length).toBeLessThan(22);
    });
  });

  test('uses every segment and power-up, and pits', () => {
    forAnyTrack(({ segments, pickups, obstacles }) => {
      expect(new Set(segments.map(({ name }) => name)).size).toBe(SEGMENT_KINDS.length + 1);
      expect(new Set(pickups.map(({ power }) => power))).toEqual(new Set(POWERS));
      expect(obstacles.filter(({ kind }) => kind === 'pit').length).toBeGreaterThan(40);
    }, 16_000);
  });

  test('is the start of its own longer listing', () => {
    forAnyTrack(
      ({ obstacles, coins }, seed) => {
        const longer = listTrack(seed, 1500);
        expect(longer.obstacles.filter(({ x }) => x < 777)).toEqual(obstacles);
        expect(longer.coins.filter(([x]) => x < 777)).toEqual(coins);
      },
      777,
      50,
    );
  });
});

/** Of all the runs that real inputs allow with no power-up, the most coins that one which survives can take. */
function mostCoins(track, columns) {
  const setup = { ...endlessSetup('coins'), track: { ...track, pickups: [] } };
  let runs = [start({ ...setup, perks: { ...setup.perks, maxCombo: 0 } })];
  while (runs[0].distance < columns) {
    const best = new Map();
    for (const run of runs) {
      for (const input of run.body.onGround ? [DUCK, JUMP] : [DUCK]) {
        const next = branch(run);
        step(next, input);
        const key = `${next.body.velocity} ${next.body.onGround} ${next.endless.coyoteSpent}`;
        if (!next.result && !(best.get(key)?.endless.coins >= next.endless.coins)) best.set(key, next);
      }
    }
    runs = [...best.values()];
  }
  return Math.max(...runs.map((run) => run.endless.coins));
}

function branch(run) {
  const { track, nextCoin } = run.endless;
  const slots = track.coins.slots.map((coin, index) =>
    index >= nextCoin && index < nextCoin + 8 ? { ...coin } : coin,
  );
  const endless = { ...run.endless, track: { ...track, coins: { ...track.coins, slots } } };
  return { ...run, body: { ...run.body }, endless };
}

test.each(seeds(2))(
  'one run can take every coin of seed %s and live: none lures toward certain death',
  (seed) => {
    const track = listTrack(seed, 1600);
    const coins = track.coins.filter(([x]) => x < 1400);
    expect(coins.filter(([, y]) => y < 14).length).toBeGreaterThan(30);
    expect(mostCoins({ ...track, coins }, 1500)).toBe(coins.length);
  },
);

test('whatever the runner is doing as a shield or jetpack ends, the track from there has its full window', () => {
  const mashing = fc.array(fc.constantFrom(0, 0, 0, JUMP, DUCK), { minLength: 60, maxLength: 60 });
  fc.assert(
    fc.property(fc.string(), fc.nat(11), mashing, (seed, which, mashed) => {
      const track = listTrack(seed, 8000);
      const pickup = track.pickups.filter(({ power }) => power !== 'magnet')[which];
      const setup = { ...endlessSetup(seed), track };
      const playback = newPlayback(setup, planInputs(planFor(setup)));
      const { run } = playback;
      playback.playTo(pickup.until - mashed.length);
      Object.assign(run.endless, { power: pickup.power, powerUntil: pickup.until });
      for (const input of mashed) step(run, input);
      expect(run.endless.power).toBeNull();
      while (!run.result && (!run.body.onGround || run.body.jumpBuffer > 0)) step(run, 0);

      const whole = timetableOf(track.obstacles, ENDLESS_TUNING);
      const plan = bestPlan({
        ...whole,
        hazards: whole.hazards.slice(run.passed, run.passed + 12),
        ready: run.tick + 1,
      });
      expect(plan.window).toBeGreaterThanOrEqual(Math.ceil(ramp(run.distance + 300, 16, 7)));
      const inputs = new Map(planInputs(plan, undefined, run.tick + 1));
      for (const goal = run.passed + 12; run.passed < goal && !run.result; )
        step(run, inputs.get(run.tick + 1) ?? 0);
      expect(run.result).toBeNull();
    }),
    { numRuns: 80 },
  );
});
