import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseOf, plannedGame } from '../../../../test/support/runs.js';
import { findMismatch } from '../../../core/replay.ts';
import { endingOf } from '../texts.ts';
import { anticipated, isFrozen, newGame, press, skipLeadIn, tick } from './game.ts';
import { poseOf } from './pose.ts';
import { replayOf } from './recording.ts';
import { dealSetup, RUNNER_RULES } from './run.ts';

function started(setup = dealSetup('novice', '1')) {
  const game = newGame(setup);
  press(game, 'jump');
  return game;
}

test('it waits at the start line for a jump key, which does not jump', () => {
  const game = newGame(dealSetup('novice', '1'));
  for (const key of ['other', 'pause', 'duckStart', 'duckEnd']) press(game, key);
  expect([tick(game, 100), game.phase, game.run.tick]).toEqual([false, 'ready', 0]);
  press(game, 'jump');
  expect([tick(game, 16), game.phase, game.run.body.onGround]).toEqual([true, 'playing', true]);
});

test.each(['novice', 'master', 'endless'])('a retry of %s skips only empty floor', (mode) => {
  for (let seed = 0; seed < 50; seed++) {
    const [skipped, waited] = [0, 1].map(() => started(dealSetup(mode, String(seed))));
    skipLeadIn(skipped);
    const from = skipped.run.tick;
    expect(skipped.run.endless?.nextCoin ?? 0).toBe(0);
    for (const game of [skipped, waited]) while (!game.run.result) tick(game, 16);
    expect(replayOf(skipped)).toEqual(replayOf(waited));
    expect(skipped.run.tick - from).toBeGreaterThan(170);
    if (mode !== 'endless') expect(skipped.run.tick - from).toBeLessThan(190);
  }
});

test('Esc pauses, another key cancels it, and a second Esc forfeits', () => {
  const game = started();
  tick(game, 80);
  press(game, 'cancel');
  expect([tick(game, 100), game.isAsking, game.run.tick]).toEqual([false, true, 5]);
  press(game, 'duckEnd');
  expect(game.isAsking).toBe(true);
  press(game, 'other');
  expect([tick(game, 16), game.run.tick]).toEqual([true, 6]);
  press(game, 'cancel');
  press(game, 'cancel');
  expect([game.phase, game.run.result]).toEqual(['over', 'forfeit']);
  expect(endingOf(game.run)).toEqual({ title: 'Defeated', message: 'You retreat from the Gauntlet Run.' });
});

test('a cancelled forfeit at the start line goes back to waiting', () => {
  const game = newGame(dealSetup('novice', '1'));
  press(game, 'cancel');
  press(game, 'other');
  expect(game.phase).toBe('ready');
});

test('a loss freezes for 10 ticks before its overlay, and a win does not', () => {
  const game = started();
  while (game.phase === 'playing') tick(game, 16);
  for (let frozen = 0; frozen < 10; frozen++) {
    expect(isFrozen(game)).toBe(true);
    tick(game, 16);
  }
  expect([game.phase, isFrozen(game)]).toEqual(['over', false]);
  expect(endingOf(game.run)).toEqual({
    title: 'Defeated',
    message: 'Hit a trap after dodging 0. The gauntlet claims another.',
  });
  const won = plannedGame('novice', '1');
  expect(won.frozenTicks).toBe(0);
  expect(endingOf(won.run)).toEqual({
    title: 'Victory!',
    message: 'You survived the gauntlet! 15/15 traps dodged.',
  });
});

test.each(['master', 'endless'])('%s is the same run at 10, 30, 60, 144 and 360 Hz', (mode) => {
  const runs = [10, 30, 60, 144, 360].map((hertz) => {
    const game = started(dealSetup(mode, '1'));
    for (let frame = 0; frame < 2 * hertz; frame++) {
      if (frame === 1.5 * hertz) press(game, 'jump');
      tick(game, 1000 / hertz);
    }
    return game.run;
  });
  expect(runs[0]).toMatchObject({ tick: 125, body: { onGround: false } });
  for (const run of runs) expect(run).toEqual(runs[0]);
});

test('a stall takes at most 100 ms, and nonsense takes none', () => {
  const game = started();
  for (const elapsed of [60_000, -50, Number.NaN]) tick(game, elapsed);
  expect([game.run.tick, game.carryMs]).toEqual([6, 4]);
});

test('a press shows in the pose before its tick, and leaves the run alone', () => {
  const game = started(courseOf('novice', [900, 'groundSmall']));
  press(game, 'duckStart');
  expect(poseOf(anticipated(game))).toBe('ducking');
  press(game, 'jump');
  expect([poseOf(anticipated(game)), poseOf(game.run)]).toEqual(['rising', 'runA']);
});

test('whatever is pressed and whenever, the replay plays to the same end', () => {
  const key = fc.constantFrom('jump', 'jump', 'duckStart', 'duckEnd', 'pause', 'cancel', 'other');
  const moves = fc.array(fc.tuple(key, fc.integer({ min: 0, max: 150 })), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom('master', 'endless'), fc.string(), moves, (mode, seed, presses) => {
      const game = started(dealSetup(mode, seed));
      for (const [pressed, waitMs] of presses) {
        press(game, pressed);
        tick(game, waitMs);
      }
      while (!game.run.result) press(game, 'cancel');
      const replay = replayOf(game);
      expect(findMismatch(RUNNER_RULES, JSON.parse(JSON.stringify(replay)))).toBeUndefined();
      expect(replay.outcome).toEqual(RUNNER_RULES.outcome(game.run));
    }),
  );
});
