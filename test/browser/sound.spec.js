import { openRun, pass, SMALL_WINDOW, stored } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';

test.use({ viewport: SMALL_WINDOW, hasTouch: true });

test.beforeEach(async ({ page, clock: _ }) => {
  await page.addInitScript(() => {
    window.soundsPlayed = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.soundsPlayed++;
      start.apply(this, when);
    };
  });
  await openRun(page, 'novice', '1');
  await tap(page);
  await isAwake(page);
});

const tap = (page) => page.touchscreen.tap(300, 330);
const isAwake = (page) => expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');

async function soundsOfAJump(page) {
  await page.evaluate(() => Object.assign(window, { soundsPlayed: 0 }));
  await tap(page);
  await pass(page, 1200);
  return page.evaluate(() => window.soundsPlayed);
}

test('suspended audio resumes on the next tap', async ({ page }) => {
  await page.evaluate(() => window.audio.suspend());
  expect(await page.evaluate(() => window.audio.state)).toBe('suspended');
  await tap(page);
  await isAwake(page);
  expect(await soundsOfAJump(page)).toBeGreaterThan(0);
});

test('mute silences the game, and is remembered', async ({ page }) => {
  expect(await soundsOfAJump(page)).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Sound' }).tap();
  expect(await soundsOfAJump(page)).toBe(0);
  await stored(page, 'profile');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
});
