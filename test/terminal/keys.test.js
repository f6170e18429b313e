import { describe, expect } from 'vitest';
import { later, RESUME } from '../support/game-clock.js';
import { KEYS, KITTY_KEYS } from '../support/terminal.js';
import {
  isAloft,
  isDucking,
  isStanding,
  odometer,
  pose,
  START_LINE,
  startHeldRun,
  startRun,
} from '../support/terminal-runner.js';
import { test } from '../support/terminal-test.js';

const FORFEIT_PROMPT = 'Press Esc again to forfeit...';
const asksToForfeit = ({ words }) => words.includes(FORFEIT_PROMPT);

describe('jump held through a death', () => {
  for (const [name, answers, key] of [
    ['Space', 'usual', KEYS.space],
    ['Up', 'usual', KEYS.up],
    ['Space in the kitty protocol', 'kitty', KITTY_KEYS.spaceRepeat],
  ]) {
    test(`${name} leaves the overlay up, and a fresh press closes it`, async ({ arcade }) => {
      const window = arcade.play('master', { answers });
      const isOverlayUp = ({ words }) => words.includes('Defeated');
      await startHeldRun(window);
      while (!isOverlayUp(window)) await window.pass(30, key);
      expect(await window.valuesOf(isOverlayUp, () => window.pass(1500, key))).toEqual([true]);
      window.send(later(1000) + RESUME + KEYS.space);
      expect(await window.exited).toBe(0);
    });
  }
});

describe('ducking', () => {
  for (const delay of [180, 250, 500, 660]) {
    test(`Down held, repeating after ${delay} ms, ducks until it is let go`, async ({ arcade }) => {
      const window = arcade.play('novice');
      await startHeldRun(window);
      await window.press(KEYS.down, isDucking);
      const poses = await window.valuesOf(pose, async () => {
        await window.pass(delay);
        await window.pass(1200, KEYS.down);
      });
      expect(poses).toEqual(['ducking']);
      await window.press(later(600), isStanding);
    });
  }

  test('one tap ends by itself', async ({ arcade }) => {
    const window = arcade.play('novice');
    await startHeldRun(window);
    await window.press(KEYS.down, isDucking);
    await window.press(later(1000), isStanding);
    expect(window.words).not.toContain('Defeated');
  });

  test('neither a second tap nor time stands the runner up into a flyer', async ({ arcade }) => {
    const courses = await arcade.command(
      'run',
      'course',
      '-d',
      'master',
      '--seed',
      '0',
      '--count',
      '20',
      '--json',
    );
    const { seed } = courses
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .find(({ obstacles }) => obstacles[0].kind === 'flyingBat');
    const window = arcade.open(['run', '-d', 'master', '--seed', seed]);
    await startHeldRun(window);
    await window.press(KEYS.down, isDucking);
    window.send(later(300) + KEYS.down);
    while (!/Score: 1\/50|Defeated/.test(window.words)) await window.pass(30);
    expect(window.words).toContain('Score: 1/50');
  });

  test('follows the key in the kitty protocol, with no repeats to go by', async ({ arcade }) => {
    const window = arcade.play('novice', { answers: 'kitty' });
    await startHeldRun(window);
    await window.press(KITTY_KEYS.down, isDucking);
    expect(await window.valuesOf(pose, () => window.pass(1200))).toEqual(['ducking']);
    await window.press(KITTY_KEYS.downRelease, isStanding);
  });

  test('a jump stands up, and a key that is still held does not duck again', async ({ arcade }) => {
    const window = arcade.play('novice', { answers: 'kitty' });
    await startHeldRun(window);
    await window.press(KITTY_KEYS.down, isDucking);
    const holdDown = (ms) => window.pass(ms, KITTY_KEYS.downRepeat);
    await holdDown(90);
    window.send(KITTY_KEYS.space);
    while (!isAloft(window)) await holdDown(30);
    while (!isStanding(window)) await holdDown(30);
    expect(await window.valuesOf(isDucking, () => holdDown(600))).toEqual([false]);
  });
});

describe('arrow keys are never read as Esc', () => {
  for (const [name, reads] of [
    ['split after the escape', ['\x1b', '[A']],
    ['split into single bytes', ['\x1b', '[', 'A']],
    ['batched', ['\x1b[C\x1b[D\x1b[A\x1b[C']],
    ['as ESC O A', ['\x1bOA']],
    ['as ESC O A, split', ['\x1b', 'O', 'A']],
  ]) {
    test(name, async ({ arcade }) => {
      const window = arcade.play('novice');
      await startHeldRun(window);
      const asked = await window.valuesOf(asksToForfeit, async () => {
        for (const read of reads) await window.pass(8, read);
        expect(await window.valuesOf(isAloft, () => window.pass(1500))).toContain(true);
        await window.until(isStanding);
      });
      expect(asked).toEqual([false]);
    });
  }
});

test('a lone Esc acts within 50 ms', async ({ arcade }) => {
  const window = arcade.play('novice');
  await window.until(START_LINE);
  await window.press(later(0) + KEYS.escape + later(50), FORFEIT_PROMPT);
});

test('the release of Esc in the kitty protocol neither confirms nor cancels a forfeit', async ({
  arcade,
}) => {
  const window = arcade.play('novice', { answers: 'kitty' });
  await startRun(window);
  await window.press(KITTY_KEYS.escape + KITTY_KEYS.escapeRelease, FORFEIT_PROMPT);
  expect(await window.valuesOf(odometer(window), 500)).toHaveLength(1);
  expect(window.words).toContain(FORFEIT_PROMPT);
});
