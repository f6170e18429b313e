import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { JUMP } from '../../src/games/runner/rules/body.ts';
import { timetableOf } from '../../src/games/runner/rules/hazards.ts';
import { botPlan } from '../support/bot.js';
import { DAY, ON_DAY } from '../support/fixed-day.js';
import { later, RESUME } from '../support/game-clock.js';
import { KEYS } from '../support/terminal.js';
import {
  fieldLine,
  isAloft,
  odometer,
  playOut,
  START_LINE,
  startHeldRun,
  startRun,
  typeInputs,
} from '../support/terminal-runner.js';
import { test } from '../support/terminal-test.js';

/** The first course of a tier whose kinds of obstacle, in order, suit the test. */
function planWhere(tier, suits) {
  for (let seed = 0; ; seed++) {
    const plan = botPlan(tier, String(seed));
    if (suits(plan.setup.obstacles.map(({ kind }) => kind))) return plan;
  }
}

const openPlan = (arcade, { setup }, ...args) =>
  arcade.open(['run', '-d', setup.mode, '--seed', setup.seed, ...args]);

async function expectStill(window) {
  const columnsRun = odometer(window);
  const [columns, ...later] = await window.valuesOf(columnsRun, 600);
  expect(later).toEqual([]);
  return () => columnsRun() > columns;
}

test('Apprentice is won by key presses, with jump held through the win, and pays', async ({ arcade }) => {
  const plan = planWhere(
    'apprentice',
    (kinds) => kinds.includes('flyingBat') && kinds.includes('flyingBlade') && kinds.at(-1) === 'groundLarge',
  );
  const window = openPlan(arcade, plan);
  const hasWon = ({ words }) => words.includes('Victory!');
  await typeInputs(window, plan.inputs);
  while (!window.words.includes('[R] Retry')) await window.pass(30, KEYS.space);
  expect(await window.valuesOf(hasWon, () => window.pass(1500, KEYS.space))).toEqual([true]);
  window.send(RESUME);

  for (const words of [
    'You survived the gauntlet! 25/25 traps dodged.',
    '+100% level XP',
    'Level up! You are level 2.',
    'Achievement: Gauntlet Apprentice',
  ]) {
    expect(window.words).toContain(words);
  }
  // The overlay is still up: a result is saved when it is decided.
  const profile = await arcade.profile();
  expect(profile).toMatchObject({ level: 2, xp: 0, prestige: 1, achievements: ['gauntlet_apprentice'] });
  expect(profile.log).toContain('> You conquered the Gauntlet Run! (+100% level XP)');
  window.send('x');
  expect(await window.exited).toBe(0);
});

test('nothing moves at the start line or in a pause', async ({ arcade }) => {
  const window = arcade.play('novice');
  await window.until(START_LINE);
  window.send(`x${KEYS.enter}`);
  await window.press(KEYS.up, await expectStill(window));
  await window.press('p', 'Paused');
  await window.press('x', await expectStill(window));
  expect(window.words).not.toContain('Paused');
});

test('a forfeit pauses and asks; another key runs on, and Esc again retreats', async ({ arcade }) => {
  const window = arcade.play('novice');
  await startHeldRun(window);
  await window.press(KEYS.space + later(160), isAloft);
  await window.press(KEYS.escape + later(50) + RESUME, 'Press Esc again to forfeit...');
  await window.press('x', await expectStill(window));
  await window.press(KEYS.escape, 'Press Esc again to forfeit...');
  await window.press(KEYS.escape, 'You retreat from the Gauntlet Run.');
  expect(await arcade.profile()).toMatchObject({
    xp: 0,
    waiting: ['dino_run'],
    records: { 'dino_run/novice': { plays: 1, wins: 0 } },
  });
});

test('a crash freezes, then shows the defeat; R retries the course and N deals another', async ({
  arcade,
}) => {
  const window = arcade.play('master');
  await startRun(window);
  await window.until('Defeated');
  const frames = window.output.split('\x1b[?2026l');
  const firstWith = (text) => frames.findIndex((frame) => frame.includes(text));
  expect(frames.slice(firstWith(START_LINE) + 2, firstWith('Defeated')).join('')).toContain('X');
  expect(window.words).toContain('Hit a trap after dodging 0. The gauntlet claims another.');
  expect(fieldLine(window, 14).slice(5, 7)).toBe('oX');

  await window.press('r', START_LINE);
  expect(window.words).toContain('Seed 7 ');
  await playOut(window);
  expect(window.words).toContain('Defeated');
  await window.press('n', START_LINE);
  expect(window.words).not.toContain('Seed 7 ');
});

test('"show me how" gives the miss in milliseconds and clears the trap', async ({ arcade }) => {
  const { setup } = planWhere('master', ([first]) => first === 'groundLarge');
  const { takeOffs } = timetableOf(setup.obstacles, setup.tuning).hazards[0];
  const record = join(arcade.home, 'run.json');
  const window = openPlan(arcade, { setup }, '--record', record);
  await playOut(window, [[takeOffs.first - 15, JUMP]]);
  await window.until('[H] Show me how');
  const miss = window.words.match(/You jumped \d+ ms too early\./)?.[0];

  await window.press('h', 'ms of room.');
  expect(window.words).toContain(miss);
  await window.until('[Space] Again');
  expect(window.words).toContain('Score: 1/50');
  await window.press(KEYS.escape, 'Defeated');
  await window.press('h', 'ms of room.');
  await window.press('r', START_LINE);

  const [[jumpedAt]] = JSON.parse(readFileSync(record, 'utf8')).inputs;
  expect(miss).toBe(`You jumped ${(takeOffs.first - jumpedAt) * 16} ms too early.`);
});

test('a recorded run verifies and can be watched, and the best is kept for the board', async ({ arcade }) => {
  const { setup, inputs } = botPlan('journeyman', '7');
  const record = join(arcade.home, 'run.json');
  const window = openPlan(arcade, { setup }, '--record', record);
  await playOut(
    window,
    inputs.filter(([tick]) => tick < 400),
  );
  const [defeat, score] = await window.until(/Hit a trap after dodging ([1-9])\./);
  window.send('x');
  expect(await window.exited).toBe(0);
  expect(await arcade.command('replay', 'verify', record)).toContain(
    `Journeyman, seed 7: result loss, score ${score}`,
  );

  const replay = arcade.open(['replay', 'watch', record]);
  await replay.until('Replay');
  await replay.press('f', defeat);
  replay.send('q');
  expect(await replay.exited).toBe(0);

  const board = arcade.open();
  await board.until('Challenge board');
  await board.press('w', 'No run to watch yet');
  board.send(`3${KEYS.enter}`);
  await playOut(board);
  expect(board.words).toContain('Hit a trap after dodging 0.');
  await board.press('x', 'Challenge board');
  await board.press('wf', defeat);
  expect(board.words).toMatch(/Replay.*Seed 7 /);
});

test('Endless counts columns and coins, and keeps the score', async ({ arcade }) => {
  const window = arcade.open(['run', '--endless', '--seed', '1']);
  await playOut(window, botPlan('endless', '1', 90).inputs);
  const [columns, coins, score] = window.words
    .match(/(\d+) columns \+ (\d+) coins? = (\d+)/)
    .slice(1)
    .map(Number);
  expect(columns).toBeGreaterThan(70);
  expect(coins).toBeGreaterThan(0);
  expect(score).toBe(columns + coins);
  expect((await arcade.profile()).highScores['dino_run/endless']).toMatchObject([{ score, seed: '1' }]);
  await window.press('r', START_LINE);
  expect(window.words).toMatch(/Score: 0 .*Coins 0 /);
});

test('the daily course has a ghost on the second run', async ({ arcade }) => {
  const runners = (window) => fieldLine(window, 14).split('o>').length - 1;
  const first = arcade.open(['run', '--daily'], { env: ON_DAY });
  await startHeldRun(first);
  expect(first.words).toContain(`Seed daily-${DAY}`);
  async function runOn() {
    while (!first.words.includes('Retry')) await first.pass(30);
  }
  expect(await first.valuesOf(runners, runOn)).not.toContain(2);
  first.send(`${RESUME}x`);
  await first.exited;

  const second = arcade.open(['run', '--daily'], { env: ON_DAY });
  await second.until('Your best runs behind you.');
  second.send(later(0) + KEYS.space);
  expect(await second.valuesOf(runners, () => second.pass(3000))).toContain(2);
});
