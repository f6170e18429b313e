import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forkOf, plannedMoves, play } from '../../../../test/support/lanes.js';
import { nextInt, seededRandom } from '../../../core/random.ts';
import { TIERS } from '../../../core/tiers.ts';
import { INPUTS } from './body.ts';
import { segmentsTo } from './builder.ts';
import { courseOf, plannedSegments } from './course.ts';
import { farEnd } from './graph.ts';
import { KINDS, LANE_WIDTH, SHAPES } from './obstacles.ts';
import { middleOf } from './plan.ts';
import { POWERS } from './powers.ts';
import { start, step } from './run.ts';
import { FAR_SIGHT } from './sight.ts';
import { followPlan, sweep } from './sweep.ts';
import { builderOf, dealSetup, listTrack } from './track.ts';

const anyTick =
  (random) =>
  ({ from, to }) =>
    from + nextInt(random, to - from + 1);

test('the plan wins every tier, wherever each move falls in its window', () => {
  fc.assert(
    fc.property(fc.constantFrom(...TIERS), fc.string(), (tier, seed) => {
      const setup = dealSetup(tier, seed);
      const run = play(setup, plannedMoves(setup, setup.length, anyTick(seededRandom('aim', seed))));
      expect(run.result).toBe('win');
      expect(run.heard.filter((cue) => cue === 'stumble' || cue === 'smash')).toEqual([]);
    }),
    { numRuns: 10 },
  );
});

test('Novice opens with three rows that need one move each', () => {
  for (const seed of ['1', '2', '3', '4', '5']) {
    const [{ obstacles }] = segmentsTo(builderOf(dealSetup('novice', seed)), 1);
    const rows = [...new Set(obstacles.map(({ z }) => z))].map((z) =>
      obstacles.flatMap((one) => (one.z === z ? one.kind : [])).join(),
    );
    expect(rows.sort()).toEqual(['beam,beam,beam', 'hurdle,hurdle,hurdle', 'wall']);
  }
});

test('no power-up spoils the plan', () => {
  const setup = dealSetup('endless', 'powers');
  const track = listTrack(setup, 5900);
  const moves = plannedMoves(setup, 5900, anyTick(seededRandom('aim', 'powers')));
  const taken = [-1, 0, 1].flatMap((lane) =>
    POWERS.map((power) => {
      const pickups = track.pickups.map((pickup) => ({ ...pickup, lane, power }));
      const run = play({ ...setup, length: 5900, track: { ...track, pickups } }, moves);
      expect(run.result).toBe('win');
      expect(run.heard.filter((cue) => cue === 'stumble' || cue === 'smash')).toEqual([]);
      return run.heard.filter((cue) => cue === 'power').length;
    }),
  );
  expect(taken.reduce((total, count) => total + count)).toBeGreaterThan(2 * track.pickups.length);
});

test('windows fall from 18 ticks to 10, and never overlap', () => {
  const { plan, window } = courseOf(dealSetup('endless', '7'), 4000);
  const widths = plan.map(({ from, to }) => to - from + 1);
  expect([widths[0], widths.at(-1), window]).toEqual([18, 10, 10]);
  expect(widths).toEqual(widths.toSorted((one, other) => other - one));
  expect(plan.filter(({ from }, index) => index > 0 && from <= plan[index - 1].to)).toEqual([]);
});

test('an autopilot runs 100 km with the track always laid out of sight, and little of it kept', () => {
  const setup = dealSetup('endless', 'far');
  const run = start(setup);
  const sizes = [];
  for (const [{ proof }, moves] of plannedSegments(setup, 100_000)) {
    expect(followPlan(run, moves, middleOf, farEnd(proof.graph))).toBe(true);
    expect(run.around.reach - run.distance).toBeGreaterThan(FAR_SIGHT);
    sizes.push(JSON.stringify(run).length);
  }
  expect(run.distance).toBeGreaterThanOrEqual(100_000);
  expect(Math.max(...sizes)).toBeLessThan(12_000);
});

/** How far the best player gets who never makes these moves. Stumbles, buffers and power-ups may all help. */
function furthestWithout(run, banned, goal) {
  const inputs = ['none', 'left', 'right', 'jump', 'slide'].filter((move) => !banned.includes(move));
  let runs = [forkOf(run)];
  let distance = run.distance;
  while (runs.length > 0 && distance < goal) {
    const next = new Map();
    for (const from of runs) {
      // A press every eighth tick keeps the search small.
      for (const input of from.tick % 8 === 0 ? inputs : ['none']) {
        const to = forkOf(from);
        step(to, INPUTS[input]);
        const { lane, x, y, rise, slideTicks } = to.body;
        distance = to.distance;
        const key = [
          lane,
          x,
          y.toFixed(1),
          rise > 0,
          slideTicks,
          to.stumbleTicks > 0,
          to.power?.until,
        ].join();
        if (!to.result) next.set(key, to);
      }
    }
    runs = [...next.values()];
  }
  return distance;
}

test.each([[['left', 'right']], [['jump']], [['slide']]])('no 500 m can be run without %j', (banned) => {
  const dealt = dealSetup('endless', `without ${banned}`);
  const track = listTrack(dealt, 4500);
  const moves = plannedMoves(dealt, 4000);
  for (const ticks of [0, 7000, 14_000]) {
    const run = play({ ...dealt, track }, moves, ticks);
    const ahead = (items) => items.filter(({ z }) => z > run.distance - 100 && z < run.distance + 510);
    Object.assign(run.around, { obstacles: ahead(track.obstacles), pickups: ahead(track.pickups) });
    expect(run.result).toBe(null);
    expect(furthestWithout(run, banned, run.distance + 500)).toBeLessThan(run.distance + 500);
  }
});

test('a sweep proves each mode, and meets every kind of obstacle', () => {
  const swept = sweep('endless', ['0', '1', '2'], 5000);
  expect(swept).toMatchObject({ seeds: 3, proved: 3, window: { min: 10, max: 18 } });
  expect(KINDS.filter((kind) => swept.kindShares[kind] < 0.02)).toEqual([]);
});

test('ten runs deal many set pieces, none often, and no two runs alike', () => {
  const runs = Array.from({ length: 10 }, (_, seed) =>
    Array.from(segmentsTo(builderOf(dealSetup('endless', String(seed))), 1500), ({ name }) => name),
  );
  const pieces = runs.flat().filter((name) => name !== 'gates' && name !== 'breather');
  const counts = [...new Set(pieces)].map((name) => pieces.filter((other) => other === name).length);
  expect(counts.length).toBeGreaterThanOrEqual(16);
  expect(Math.max(...counts) / pieces.length).toBeLessThan(0.15);
  expect(new Set(runs.map((names) => names.slice(0, 5).join())).size).toBe(10);
  for (const names of runs) expect(names).toContain('breather');
});

test('no coin is inside an obstacle, and some need a jump or a roof', () => {
  const { obstacles, coins } = listTrack(dealSetup('endless', 'coins'), 5000);
  const isInside = ([z, lane, y], one) =>
    one.lane * LANE_WIDTH === lane * LANE_WIDTH &&
    !one.ramp &&
    one.kind !== 'pit' &&
    z > one.z &&
    z < one.z + one.length &&
    y > SHAPES[one.kind].bottom &&
    y < SHAPES[one.kind].top;
  expect(coins.filter((coin) => obstacles.some((one) => isInside(coin, one)))).toEqual([]);
  expect(coins.filter(([, , y]) => y > 1.5 && y < 4).length / coins.length).toBeGreaterThan(0.2);
});
