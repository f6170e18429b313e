import { expect, test } from 'vitest';
import { newGame, press, tick } from '../rules/game.ts';
import { dealSetup } from '../rules/track.ts';
import { hintsFor } from './hints.ts';

function newcomer(mode, seed) {
  const game = { ...newGame(dealSetup(mode, seed)), phase: 'playing' };
  const { hint, holdsBack } = hintsFor(game);
  const frame = () => [hint(), tick(game, 16)];
  return { game, hint, holdsBack, frame };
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

/** Makes each move `afterFrames` after it is named, until half a second after any has been made twice. */
function obey(seed, afterFrames) {
  const { game, hint, holdsBack, frame } = newcomer('novice', seed);
  const [told, made] = [new Set(), new Set()];
  let [last, age, endTick] = [undefined, 0, Number.POSITIVE_INFINITY];
  while (!game.run.result && game.run.tick < endTick) {
    const now = hint();
    age = now?.text === last?.text && now?.floor === last?.floor ? age + 1 : 0;
    if (now && age === afterFrames && now.text !== 'Wait for the light' && !holdsBack(now.action)) {
      press(game, now.action);
      const kind = now.action.replace('right', 'left');
      if (made.has(kind)) endTick = Math.min(endTick, game.run.tick + 30);
      made.add(kind);
    }
    told.add(now?.text);
    last = now;
    frame();
  }
  return { result: game.run.result, told };
}

test.each([
  ['at once', 15],
  ['two seconds late', 125],
])('a newcomer who answers each hint %s comes to no harm by it', (_, afterFrames) => {
  const runs = Array.from({ length: 30 }, (_, seed) => obey(String(seed), afterFrames));
  expect(runs.filter(({ result }) => result)).toEqual([]);
  expect(runs.some(({ told }) => told.has('Wait for the light'))).toBe(afterFrames === 15);
});
