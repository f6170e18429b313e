import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { obstacle, play, playGame, row, setupWith } from '../../../../test/support/lanes.js';
import { MOVES } from './body.ts';
import { ENDING_TICKS, newGame, tick } from './game.ts';
import { ROOF_HEIGHT } from './obstacles.ts';
import { outcome, start, step } from './run.ts';
import { dealSetup } from './track.ts';
import { speedAt, TICK_MS, tuningOf } from './tuning.ts';

// At the helper's speed, the runner reaches z = 25 on tick 100.
const OPEN = setupWith([]);
const bodyAfter = (ticks, moves, setup = OPEN) => play(setup, moves, ticks).body;

describe('lanes', () => {
  test('a change shows on its first tick, and is over in nine', () => {
    const xs = Array.from({ length: 10 }, (_, n) => bodyAfter(n + 1, { 0: 'right' }).x);
    expect(xs[0]).toBeGreaterThan(0.3);
    expect(xs).toEqual(xs.toSorted());
    expect([xs[7] < 2, xs[8], xs[9]]).toEqual([true, 2, 2]);
  });

  test('one further change is queued, and no more', () => {
    expect(bodyAfter(40, { 0: 'left', 10: 'right', 12: 'right' }).lane).toBe(1);
    expect(bodyAfter(40, { 0: 'left', 1: 'right', 2: 'right' }).lane).toBe(0);
  });

  test('it works in the air and in a slide, and never leaves the track', () => {
    expect(bodyAfter(20, { 0: 'jump', 5: 'left' })).toMatchObject({ x: -2, isGrounded: false });
    expect(bodyAfter(20, { 0: 'slide', 5: 'right' })).toMatchObject({ x: 2, slideTicks: 21 });
    expect(bodyAfter(40, { 0: 'left', 15: 'left' }).x).toBe(-2);
  });
});

describe('jumps and slides', () => {
  const jumps = (moves, setup = OPEN) => play(setup, moves, 200).heard.filter((cue) => cue === 'jump').length;

  test('a press up to six ticks before the runner can jump is kept', () => {
    const ready = Array.from({ length: 60 }, (_, n) => n + 1).find(
      (n) => bodyAfter(n, { 0: 'jump' }).isGrounded,
    );
    expect(jumps({ 0: 'jump', [ready - 6]: 'jump' })).toBe(2);
    expect(jumps({ 0: 'jump', [ready - 7]: 'jump' })).toBe(1);
  });

  test('a jump still works for five ticks past an edge', () => {
    const setup = setupWith([obstacle('pit', 0, 25)]);
    const off = Array.from({ length: 110 }, (_, n) => n).find((n) => !bodyAfter(n, {}, setup).isGrounded);
    expect(play(setup, { [off + 4]: 'jump' }).result).toBe('win');
    expect(play(setup, { [off + 5]: 'jump' }).crash.obstacle.kind).toBe('pit');
  });

  test('a slide dives from the air, and a jump ends it', () => {
    expect(bodyAfter(26, { 0: 'jump', 20: 'slide' })).toMatchObject({ y: 0, isGrounded: true });
    expect(bodyAfter(11, { 0: 'slide', 10: 'jump' })).toMatchObject({ slideTicks: 0, isGrounded: false });
  });

  test('no presses leave a jump, a slide or a lane change stuck', () => {
    const presses = fc.dictionary(fc.nat(100).map(String), fc.constantFrom(...MOVES));
    fc.assert(
      fc.property(presses, (moves) => {
        const body = bodyAfter(200, moves);
        expect(body).toMatchObject({ y: 0, x: body.lane * 2, slideTicks: 0, queued: 0, isGrounded: true });
      }),
    );
  });
});

describe('obstacles', () => {
  test.each([
    ['hurdle', ['jump', 'left']],
    ['beam', ['slide', 'left']],
    ['wall', ['left']],
    ['pit', ['jump', 'left']],
    ['cart', ['left']],
    ['rolling', ['left']],
  ])('a %s is passed by %j alone', (kind, passes) => {
    const setup = setupWith([obstacle(kind, 0, 25, kind === 'rolling' && { runway: 15 })]);
    const works = (move) =>
      Array.from({ length: 50 }, (_, n) => play(setup, { [55 + n]: move }).result).includes('win');
    expect(play(setup).crash).toEqual({ obstacle: setup.track.obstacles[0], isClip: false });
    expect(['jump', 'slide', 'left'].filter(works)).toEqual(passes);
  });

  test('nothing is tunnelled through, at any speed', () => {
    const kinds = fc.constantFrom('hurdle', 'beam', 'wall', 'rolling');
    fc.assert(
      fc.property(
        kinds,
        fc.integer({ min: 5, max: 400 }),
        fc.integer({ min: 200, max: 400 }),
        (kind, speed, z) => {
          const thin = obstacle(kind, 0, z / 10, { length: 0.01, ...(kind === 'rolling' && { runway: 30 }) });
          expect(play(setupWith([thin], { speed: speed / 100 })).result).toBe('loss');
        },
      ),
    );
  });

  test('a ramp leads onto a roof, which leads onto the next, and back down', () => {
    const setup = setupWith([obstacle('cart', 0, 25, { ramp: true }), obstacle('cart', 1, 35)]);
    expect(bodyAfter(130, {}, setup)).toMatchObject({ y: ROOF_HEIGHT, isGrounded: true });
    expect(bodyAfter(210, { 150: 'right' }, setup)).toMatchObject({ x: 2, y: ROOF_HEIGHT, isGrounded: true });
    expect(play(setup, { 150: 'right' })).toMatchObject({ result: 'win', body: { y: 0 } });
  });

  test('a clip bounces the runner back, and a second within five seconds ends the run', () => {
    const setup = setupWith([obstacle('cart', 1, 25, { length: 150 })]);
    expect(play(setup, { 110: 'right' }, 130)).toMatchObject({ result: null, body: { x: 0, lane: 0 } });
    expect(play(setup, { 110: 'right', 420: 'right' })).toMatchObject({
      result: 'loss',
      crash: { isClip: true },
    });
    expect(play(setup, { 110: 'right', 424: 'right' }).result).toBe('win');
  });

  test('there is no way between two obstacles', () => {
    for (const kind of ['hurdle', 'beam', 'wall', 'pit']) {
      for (let at = 85; at < 125; at++)
        expect(play(setupWith(row(kind, 25)), { [at]: 'left' }).result).toBe('loss');
    }
  });
});

describe('rewards', () => {
  const COINS = [
    [30, 0, 0.8],
    [32, 1, 0.8],
    [34, 0, 4.2],
  ];
  const withPower = (power, obstacles = []) =>
    setupWith(obstacles, { coins: COINS, pickups: [{ power, lane: 0, z: 10, until: 80 }] });

  test('coins are taken by touch, by a magnet from any lane, and aloft by a jetpack', () => {
    const taken = (setup) => COINS.filter((coin) => !play(setup, {}, 150).around.coins.includes(coin));
    expect(taken(setupWith([], { coins: COINS }))).toEqual([COINS[0]]);
    expect(taken(withPower('magnet'))).toEqual([COINS[0], COINS[1]]);
    expect(taken(withPower('jetpack'))).toEqual([COINS[2]]);
  });

  test.each(['wall', 'pit', 'cart'])('a shield survives one %s, and no second', (kind) => {
    expect(play(withPower('shield', [obstacle(kind, 0, 25)])).result).toBe('win');
    expect(play(withPower('shield', [obstacle(kind, 0, 25), obstacle(kind, 0, 60)])).crash.obstacle.z).toBe(
      60,
    );
  });

  test('a jetpack flies over everything, and sets the runner down where it ends', () => {
    const setup = withPower('jetpack', [...row('wall', 25), ...row('pit', 60)]);
    expect(play(setup, { 319: 'jump', 200: 'left' }, 320)).toMatchObject({
      power: null,
      body: { y: 0, x: -2, isGrounded: true, jumpBufferTicks: 0 },
    });
  });

  test('near misses build a combo that raises what coins are worth, until it lapses', () => {
    const walls = [obstacle('wall', 0, 25), obstacle('wall', 1, 50)];
    const setup = setupWith(walls, {
      coins: [
        [60, 0, 0.8],
        [180, 0, 0.8],
      ],
    });
    expect(play(setup, { 92: 'right', 192: 'left' })).toMatchObject({
      nearMisses: 2,
      points: 25 + 50 + 15 + 5,
    });
    expect(play(setup, { 60: 'right', 160: 'left' })).toMatchObject({ nearMisses: 0, points: 10 });
  });
});

describe('time', () => {
  test('speed rises from 9 m/s to a cap of 20 at 3,000 m', () => {
    const speeds = [0, 1500, 3000, 1e6].map((z) => (speedAt(tuningOf('endless'), z) * 1000) / TICK_MS);
    expect(speeds.map((speed) => speed.toFixed(1))).toEqual(['9.0', '14.5', '20.0', '20.0']);
  });

  test('a run goes as far at any frame rate', () => {
    const distances = [30, 60, 144].map((rate) => {
      const game = { ...newGame(OPEN), phase: 'playing' };
      for (let frame = 0; frame < 4 * rate; frame++) tick(game, 1000 / rate);
      return game.run.distance;
    });
    expect(distances).toEqual([62.5, 62.5, 62.5]);
  });

  test('nothing of one run is left in the next', () => {
    const setup = dealSetup('endless', 'again');
    const fresh = structuredClone(start(setup));
    expect(playGame(setup, { 5: 'left' })).toMatchObject({ phase: 'over', endingTicks: ENDING_TICKS });
    expect(start(setup)).toEqual(fresh);
  });

  test('a decided run stays as it is', () => {
    const run = play(setupWith([obstacle('wall', 0, 25)]));
    const before = outcome(run);
    step(run, 1);
    expect([before, outcome(run)]).toEqual(
      Array(2).fill({ result: 'loss', score: 25, distance: 25, coins: 0 }),
    );
  });
});
