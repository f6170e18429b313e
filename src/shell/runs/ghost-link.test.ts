import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { botPlan } from '../../../test/support/bot.js';
import { plannedMoves, playGame } from '../../../test/support/lanes.js';
import { Refusal } from '../../core/refusal.ts';
import { makeReplay } from '../../core/replay.ts';
import { replayOf } from '../../games/lanes/rules/recording.ts';
import { RUSH } from '../../games/lanes/runs.ts';
import { RUNNER } from '../../games/runner/runs.ts';
import { LONGEST_CARGO, packCargo, unpackCargo } from '../link-cargo.ts';
import { openGhost, packGhost } from './ghost-link.ts';

const THREE_MINUTES = 180_000 / 16;
const ADDRESS = 'https://arcade.example.org/gauntlet/#/rush/endless?ghost=';

function runnerReplay() {
  const { setup, inputs } = botPlan('endless', '8311', 3200);
  return makeReplay(RUNNER.rules, setup, inputs, 1e6);
}

function rushReplay() {
  const setup = RUSH.deal('endless', '8311');
  return replayOf(playGame(setup, plannedMoves(setup, 4200)));
}

describe.each([
  ['the runner', RUNNER, runnerReplay()],
  ['Rush', RUSH, rushReplay()],
])('in %s', (_, kind, replay) => {
  const link = packGhost(replay, 'Zoë <b>');

  test('three minutes fit in 2,000 characters, and open as a race against the same presses', async () => {
    expect(replay.ticks).toBeGreaterThan(THREE_MINUTES);
    expect(ADDRESS + link).toMatch(/^.{57}[\w-]{1,1900}$/);
    expect(await openGhost(kind, link)).toMatchObject({
      mode: 'endless',
      seed: '8311',
      rival: { name: 'Zoë <b>', score: replay.outcome.score, replay: { inputs: replay.inputs } },
    });
  });

  test('a link that is cut off or has one letter changed is refused', async () => {
    const spoilt = fc
      .nat(link.length - 1)
      .chain((at) =>
        fc.constantFrom(
          link.slice(0, at),
          link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1),
        ),
      );
    await fc.assert(
      fc.asyncProperty(spoilt, (text) =>
        expect(openGhost(kind, text))
          .rejects.toThrow(Refusal)
          .then(() => true),
      ),
    );
  });

  test('a score that the presses do not make is refused', async () => {
    const boasting = packGhost({ ...replay, outcome: { score: replay.outcome.score + 1 } }, '');
    await expect(openGhost(kind, boasting)).rejects.toThrow('another version');
  });
});

test('a player who presses five times a second, at no beat, still fits', () => {
  const presses = fc.sample(fc.tuple(fc.integer({ min: 2, max: 22 }), fc.integer({ min: 1, max: 4 })), {
    numRuns: 900,
    unbiased: true,
  });
  let tick = 0;
  const inputs = presses.map(([wait, input]) => {
    tick += wait;
    return [tick, input];
  });
  const replay = {
    setup: { mode: 'endless', seed: '123456789' },
    inputs,
    ticks: tick,
    outcome: { score: 1 },
  };
  expect((ADDRESS + packGhost(replay, 'A name of 24 characters.')).length).toBeLessThan(2000);
});

test('cargo that is too long, or that would inflate past its limit, is refused', () => {
  expect(() => unpackCargo('A'.repeat(LONGEST_CARGO + 1), 100)).toThrow('more than a link may');
  expect(() => unpackCargo(packCargo(new Uint8Array(5e6)), 100)).toThrow('more than a link may');
});
