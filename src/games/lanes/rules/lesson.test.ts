import fc from 'fast-check';
import { expect, test } from 'vitest';
import { obstacle, plannedMoves, play, playGame, row, setupWith } from '../../../../test/support/lanes.js';
import { TIERS } from '../../../core/tiers.ts';
import { MOVES } from './body.ts';
import { lessonOf } from './lesson.ts';
import { dealSetup } from './track.ts';

const movesOf = (inputs) => Object.fromEntries(inputs.map(([tick, input]) => [tick - 1, MOVES[input - 1]]));

test.each([
  ['early', 'jump', row('hurdle', 25), { 55: 'jump' }],
  ['late', 'jump', row('hurdle', 25), { 97: 'jump' }],
  ['late', 'slide', row('beam', 25), { 104: 'slide' }],
  ['early', 'slide', row('beam', 25), { 50: 'slide' }],
  ['late', 'left', [obstacle('wall', 0, 25)], { 102: 'left' }],
  ['early', 'jump', row('pit', 25), { 60: 'jump' }],
])('a press that is %s, to %s, is measured exactly', (kind, move, obstacles, moves) => {
  const setup = setupWith(obstacles);
  const { miss } = lessonOf(playGame(setup, moves));
  expect(miss).toMatchObject({ kind, move, obstacle: obstacles[0].kind });
  const [pressed] = Object.keys(moves).map(Number);
  const isClean = (ms) => {
    const run = play(setup, { [pressed + ((kind === 'early' ? 1 : -1) * ms) / 16]: move });
    return run.result === 'win' && !run.heard.includes('stumble');
  };
  expect([isClean(miss.ms - 16), isClean(miss.ms)]).toEqual([false, true]);
});

test.each([
  ['missed', 'jump', row('hurdle', 25), {}],
  ['missed', 'right', [obstacle('wall', -1, 25), obstacle('wall', 0, 25)], {}],
  ['wrong', 'slide', row('beam', 25), { 85: 'jump' }],
  ['needless', 'right', [obstacle('cart', 1, 25, { length: 60 })], { 60: 'right' }],
  [
    'deadEnd',
    'left',
    [
      obstacle('cart', -1, 20, { ramp: true, length: 9 }),
      obstacle('cart', 0, 20, { length: 50 }),
      obstacle('wall', 1, 60),
    ],
    { 10: 'right' },
  ],
])('the mistake "%s" names the move %s', (kind, move, obstacles, moves) => {
  expect(lessonOf(playGame(setupWith(obstacles), moves)).miss).toMatchObject({ kind, move });
});

test('any slip on a dealt track has a lesson, which gets past the crash unhurt', () => {
  let losses = 0;
  const slip = fc.record({
    index: fc.nat(14),
    shift: fc.integer({ min: -45, max: 25 }),
    move: fc.option(fc.constantFrom(...MOVES), { freq: 2 }),
  });
  fc.assert(
    fc.property(fc.constantFrom(...TIERS), fc.nat(), slip, (tier, seed, { index, shift, move }) => {
      const setup = dealSetup(tier, String(seed));
      const planned = Object.entries(plannedMoves(setup, 500)).slice(0, index + 3);
      const moves = planned.map(([tick, made], n) =>
        n === index ? [Number(tick) + shift, move ?? made] : [tick, made],
      );
      const game = playGame(setup, Object.fromEntries(moves));
      if (game.run.result !== 'loss') return;
      losses++;
      const { setup: whole, inputs, scene } = lessonOf(game);
      const [before, shown] = [scene.first, scene.last].map((ticks) => play(whole, movesOf(inputs), ticks));
      expect(shown.result).not.toBe('loss');
      expect(shown.distance).toBeGreaterThan(game.run.distance);
      expect(before.body).toEqual(play(whole, movesOf(game.inputs), scene.first).body);
    }),
    { numRuns: 60 },
  );
  expect(losses).toBeGreaterThan(45);
});

test('a win has no lesson', () => {
  expect(lessonOf(playGame(setupWith([])))).toBeUndefined();
});
