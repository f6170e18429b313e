import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRun, outcome, step, view } from '../../dist/lib/apps/library/lanes.js';
import { formatReplay } from '../../src/core/replay-file.ts';
import { replayOf } from '../../src/games/lanes/rules/recording.ts';
import { dealSetup } from '../../src/games/lanes/rules/track.ts';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';
import { plannedMoves, playGame } from '../support/lanes.js';

const lanes = (...args) => gauntlet(scratchFolder(), 'lanes', ...args);

test('the printed plan carries an exported run the whole length, at either edge of its windows', async () => {
  const courses = jsonLines(
    await lanes('course', '--seed', '7', '--count', '2', '--length', '3500', '--json'),
  );
  expect(courses).toMatchObject([{ seed: '7', window: 10 }, { seed: '8' }]);
  for (const { seed, plan, obstacles } of courses) {
    for (const edge of ['from', 'to']) {
      const run = createRun(seed);
      const inputs = new Map(plan.map((move) => [move[edge], move.input]));
      expect(view(run).obstacles[0]).toEqual(obstacles[0]);
      for (let tick = 0; view(run).distance < 3500 && !outcome(run); tick++) step(run, inputs.get(tick));
      expect(outcome(run)).toBeUndefined();
    }
  }
});

test('an exported run is lost with no input, and names an input that it does not know', () => {
  const run = createRun(7);
  expect(() => step(run, 'duck')).toThrow('choose from left, right, jump, slide');
  while (!outcome(run)) step(run);
  expect(outcome(run)).toMatchObject({ result: 'loss', distance: Math.floor(view(run).distance) });
  expect(view(run).distance).toBeLessThan(50);
});

test('a tier is printed whole, or as far as asked, and as a chart', async () => {
  const course = async (...more) =>
    jsonLines(await lanes('course', '-d', 'Master', '--seed', 'a', '--json', ...more))[0];
  const [all, start] = [await course(), await course('--length', '200')];
  expect(all).toMatchObject({ difficulty: 'master', length: 1800 });
  expect(start.plan).toEqual(all.plan.slice(0, start.plan.length));
  expect(start.obstacles.at(-1).z).toBeLessThan(202);
  const { stdout } = await lanes('course', '-d', 'master', '--seed', 'a', '--length', '200');
  expect(stdout).toContain(`${all.plan[0].input} on ticks ${all.plan[0].from} to ${all.plan[0].to}`);
});

test('a sweep proves the four tiers and the endless track', async () => {
  const sweeps = jsonLines(await lanes('sweep', '--seeds', '2', '--json'));
  expect(sweeps.map(({ difficulty, proved }) => `${difficulty} ${proved}`)).toEqual(
    ['novice', 'apprentice', 'journeyman', 'master', 'endless'].map((name) => `${name} 2`),
  );
});

test.each([
  [['course', '-d', 'hard'], /no tier called "hard"/],
  [['course', '--length', '0'], /--length takes a whole number/],
  [['course', '--seed', 'x', '--count', '2'], /needs a whole number/],
  [['sweep', '--seeds', 'many'], /--seeds takes a whole number/],
])('%j is refused in a sentence', async (args, cause) => {
  expectOneSentence(await lanes(...args), 2, cause);
});

test('a replay verifies, and an altered one does not', async () => {
  const home = scratchFolder();
  const setup = dealSetup('novice', 'kept');
  const replay = replayOf(playGame(setup, plannedMoves(setup)));
  writeFileSync(join(home, 'won.json'), formatReplay(replay));
  writeFileSync(
    join(home, 'altered.json'),
    formatReplay({ ...replay, outcome: { ...replay.outcome, score: 1e6 } }),
  );
  expect(jsonLines(await gauntlet(home, 'replay', 'verify', 'won.json', '--json'))).toMatchObject([
    { valid: true, game: 'lanes', mode: 'novice', standard: true, outcome: { result: 'win' } },
  ]);
  expectOneSentence(await gauntlet(home, 'replay', 'verify', 'altered.json'), 1, /has been altered/);
});
