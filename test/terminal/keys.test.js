import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { KEYS, KITTY_KEYS } from '../support/terminal.js';
import {
  isAloft,
  isDucking,
  isStanding,
  odometer,
  pose,
  START_LINE,
  startRun,
} from '../support/terminal-runner.js';
import { TIMED, test } from '../support/terminal-test.js';

const FORFEIT_PROMPT = 'Press Esc again to forfeit...';
const asksToForfeit = ({ words }) => words.includes(FORFEIT_PROMPT);

describe('jump held through a death', () => {
  for (const [name, answers, key] of [
    ['Space', 'usual', KEYS.space],
    ['Up', 'usual', KEYS.up],
    ['Space in the kitty protocol', 'kitty', KITTY_KEYS.spaceRepeat],
  ]) {
    test(`${name} leaves the overlay up, and a fresh press closes it`, TIMED, async ({ arcade }) => {
      const window = arcade.play('master', { answers });
      await startRun(window);
      const release = window.hold(key);
      await window.until('Defeated');
      expect(await window.valuesOf(({ words }) => words.includes('Defeated'), 1500)).toEqual([true]);
      release();
      await sleep(1000);
      window.send(KEYS.space);
      expect(await window.exited).toBe(0);
    });
  }
});

describe('ducking', () => {
  for (const delay of [180, 250, 500, 660]) {
    test(`Down held, repeating after ${delay} ms, ducks until it is let go`, TIMED, async ({ arcade }) => {
      const window = arcade.play('novice');
      await startRun(window);
      const firstRepeat = sleep(delay);
      await window.press(KEYS.down, isDucking);
      const poses = await window.valuesOf(pose, async () => {
        await firstRepeat;
        window.send(KEYS.down);
        const release = window.hold(KEYS.down);
        await sleep(1200);
        release();
      });
      expect(poses).toEqual(['ducking']);
      await window.until(isStanding, 600);
    });
  }

  test('one tap ends by itself', async ({ arcade }) => {
    const window = arcade.play('novice');
    await startRun(window);
    await window.press(KEYS.down, isDucking);
    await window.until(isStanding);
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
    await startRun(window);
    await window.press(KEYS.down, isDucking);
    await sleep(300);
    await window.press(KEYS.down, /Score: 1\/50|Defeated/);
    expect(window.words).toContain('Score: 1/50');
  });

  test('follows the key in the kitty protocol, with no repeats to go by', async ({ arcade }) => {
    const window = arcade.play('novice', { answers: 'kitty' });
    await startRun(window);
    await window.press(KITTY_KEYS.down, isDucking);
    expect(await window.valuesOf(pose, 1200)).toEqual(['ducking']);
    await window.press(KITTY_KEYS.downRelease, isStanding);
  });

  test('a jump stands up, and a key that is still held does not duck again', async ({ arcade }) => {
    const window = arcade.play('novice', { answers: 'kitty' });
    await startRun(window);
    await window.press(KITTY_KEYS.down, isDucking);
    const release = window.hold(KITTY_KEYS.downRepeat);
    await window.press(KITTY_KEYS.space, isAloft);
    await window.until(isStanding);
    expect(await window.valuesOf(isDucking, 600)).toEqual([false]);
    release();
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
    test(name, TIMED, async ({ arcade }) => {
      const window = arcade.play('novice');
      await startRun(window);
      const asked = await window.valuesOf(asksToForfeit, async () => {
        for (const read of reads) {
          window.send(read);
          await sleep(8);
        }
        await window.until(isAloft, 3000);
        await window.until(isStanding);
      });
      expect(asked).toEqual([false]);
    });
  }
});

test('a lone Esc acts within 50 ms', TIMED, async ({ arcade }) => {
  const window = arcade.play('novice');
  await window.until(START_LINE);
  // The quickest of many, which load on the machine can only lengthen.
  let quickest = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < 40 && quickest > 50; tries++) {
    const began = performance.now();
    await window.press(KEYS.escape, FORFEIT_PROMPT);
    quickest = Math.min(quickest, performance.now() - began);
    await window.press('x', 'Forfeit [P] Pause');
  }
  expect(quickest).toBeLessThanOrEqual(50);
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
