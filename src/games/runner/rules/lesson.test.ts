import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { courseOf, planFor, plannedGame, playGame } from '../../../../test/support/runs.js';
import { TIERS } from '../../../core/tiers.ts';
import { lessonClip, Viewer } from '../../../shell/runs/viewer.ts';
import { RUNNER } from '../runs.ts';
import { missText } from '../texts.ts';
import { DUCK, JUMP, STAND } from './body.ts';
import { timetableOf } from './hazards.ts';
import { lessonOf } from './lesson.ts';
import { middleOf, planInputs } from './plan.ts';
import { dealSetup } from './run.ts';

const told = (setup, inputs) => missText(lessonOf(playGame(setup, inputs)).miss);
const hazardsOf = (setup) => timetableOf(setup.obstacles, setup.tuning).hazards;

describe('a spike', () => {
  const setup = courseOf('apprentice', [50, 'groundMedium']);
  const winning = Array.from({ length: 100 }, (_, index) => 270 + index).filter(
    (tick) => playGame(setup, [[tick, JUMP]]).run.result === 'win',
  );

  test.each([1, 3, 20])('jumped %i ticks before the first tick that wins', (ticks) => {
    expect(told(setup, [[winning[0] - ticks, JUMP]])).toBe(`You jumped ${ticks * 16} ms too early.`);
  });

  test.each([1, 2, 8])('jumped %i ticks after the last tick that wins, even in the freeze', (ticks) => {
    expect(told(setup, [[winning.at(-1) + ticks, JUMP]])).toBe(`You jumped ${ticks * 16} ms too late.`);
  });

  test('never jumped, or only long before', () => {
    expect(told(setup, [])).toBe('That one needed a jump.');
    expect(told(setup, [[20, JUMP]])).toBe('That one needed a jump.');
  });
});

describe('a bat', () => {
  const setup = courseOf('apprentice', [50, 'flyingBat']);
  const [{ contact }] = hazardsOf(setup);

  test.each([
    ['That one needed a duck.', []],
    ['You ducked 48 ms too late.', [[contact.first + 3, DUCK]]],
    [
      'You stood up 32 ms too early.',
      [
        [9, DUCK],
        [contact.last - 1, STAND],
      ],
    ],
    ['That one needed a duck, not a jump.', [[contact.first - 3, JUMP]]],
  ])('%s', (text, inputs) => {
    expect(told(setup, inputs)).toBe(text);
  });
});

test('a jump that cleared its own trap, but left no time for the next, takes the blame', () => {
  const setup = courseOf('master', [50, 'groundSmall'], [57, 'tallSmall']);
  const [spike, pillar] = hazardsOf(setup);
  const game = playGame(setup, [[spike.takeOffs.last, JUMP]]);
  expect(game.run.passed).toBe(1);
  expect(lessonOf(game).miss).toMatchObject({ kind: 'jumpLate', room: { last: pillar.takeOffs.last - 43 } });
});

test('a press in the air, too early to be remembered, is told as early', () => {
  const setup = courseOf('master', [50, 'groundSmall'], [60, 'groundSmall']);
  const takeOff = hazardsOf(setup)[0].takeOffs.last;
  const landing = takeOff + 42;
  expect(
    told(setup, [
      [takeOff, JUMP],
      [landing - 8, JUMP],
    ]),
  ).toBe('You jumped 32 ms too early.');
});

test('a win has no lesson', () => {
  expect(lessonOf(plannedGame('novice', '1'))).toBeUndefined();
});

test('after any loss, the lesson gets past the obstacle that was hit while the attempt dies on it', () => {
  const slips = fc.infiniteStream(
    fc.oneof({ weight: 6, arbitrary: fc.constant(0) }, fc.integer({ min: -40, max: 25 })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...TIERS, 'endless', 'endless'), fc.nat(), slips, (mode, seed, slip) => {
      const setup = dealSetup(mode, String(seed));
      const game = playGame(
        setup,
        planInputs(planFor(setup, 1500), (window) => middleOf(window) + slip.next().value),
      );
      fc.pre(game.run.result === 'loss');
      const lesson = lessonOf(game);
      expect(lesson.miss.ms > 0).toBe(/Early|Late/.test(lesson.miss.kind));
      const viewer = new Viewer(lessonClip(RUNNER, lesson, game.inputs));
      for (let nowMs = 0; !viewer.isOver; nowMs += 100) viewer.advance(nowMs);
      expect(viewer.main.run.result).not.toBe('loss');
      expect(viewer.main.run.passed).toBeGreaterThan(game.run.passed);
      expect(viewer.ghost.run).toMatchObject({ result: 'loss', tick: game.run.tick });
    }),
    { numRuns: 300 },
  );
});
