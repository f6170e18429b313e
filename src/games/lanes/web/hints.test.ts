import { expect, test } from 'vitest';
import { newGame, press, tick } from '../rules/game.ts';
import { dealSetup } from '../rules/track.ts';
import { hintsFor } from './hints.ts';

function newcomer(mode, seed) {
  const game = { ...newGame(dealSetup(mode, seed)), phase: 'playing' };
  const hint = hintsFor(game);
  const frame = () => [hint(), tick(game, 16)];
  return { game, hint, frame };
}

test('a run waits for a newcomer at the first move, which is then still in time', () => {
  for (let seed = 0; seed < 30; seed++) {
    const { game, hint, frame } = newcomer('novice', String(seed));
    while (frame()[1]);
    const waitedAt = game.run.tick;
    for (let count = 0; count < 150; count++) frame();
    expect([game.run.tick, game.phase]).toEqual([waitedAt, 'playing']);
    press(game, hint().action);
    for (let count = 0; count < 25; count++) frame();
    expect([game.run.tick, game.run.result]).toEqual([waitedAt + 25, null]);
  }
});

test('it waits three seconds at most, and never on the daily track', () => {
  const stillMs = (mode) => {
    const { game, frame } = newcomer(mode, '7');
    let frames = 0;
    for (; !game.run.result; frames++) frame();
    return 16 * (frames - game.run.tick);
  };
  expect([Math.round(stillMs('novice') / 100), stillMs('daily')]).toEqual([30, 0]);
});
