import { readFileSync } from 'node:fs';
import { inputReader } from '../../src/core/inputs.ts';
import { TRACT_RULES } from '../../src/games/tract/rules/run.ts';
import { PAD } from '../../src/platform/browser/gamepad.ts';
import { saveBy } from '../support/browser-files.js';
import { plugIn, push } from '../support/browser-gamepad.js';
import { confirmed, pass, stored } from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { button, launch, TINY_WINDOW } from '../support/browser-tract.js';

test.use({ viewport: TINY_WINDOW, serviceWorkers: 'block' });
test.beforeEach(async ({ clock: _held, page }) => {
  await page.goto('/#/tract/novice?lvl=L1_mouth');
  await expect(button(page, 'Launch')).toBeFocused();
});

const fly = (page, ms) => pass(page, ms, 100);

/** Quits from the pause card, and plays the flight's replay in Node. */
async function whatHappened(page) {
  await confirmed(page, 'Quit');
  await pass(page, 0);
  const { setup, inputs, ticks } = JSON.parse(readFileSync(await saveBy(page, 'Save replay'), 'utf8'));
  const [state, inputAt, cues] = [TRACT_RULES.start(setup), inputReader(inputs), []];
  while (state.tick < ticks - 1) {
    TRACT_RULES.step(state, inputAt(state.tick + 1));
    cues.push(...state.cues.map(({ kind }) => kind));
  }
  return { ...state, cues };
}

async function pauseBy(page, act) {
  await act();
  await pass(page, 0);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
}

test('keys steer, a tap shorter than a tick fires, and lost focus pauses with no key stuck', async ({
  page,
}) => {
  await launch(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyX');
  await page.keyboard.down('KeyD');
  await fly(page, 200);
  await pauseBy(page, () => page.evaluate(() => dispatchEvent(new Event('blur'))));
  await button(page, 'Comfort').click();
  await page.getByRole('group', { name: 'Invert Y' }).getByRole('button', { name: 'On' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyP');
  await page.keyboard.down('ArrowUp');
  await fly(page, 200);
  await pauseBy(page, () => page.keyboard.press('Escape'));
  const { ship, controls, cues, tick } = await whatHappened(page);
  expect(tick).toBe(24);
  expect(ship.x).toBeGreaterThan(1);
  expect(controls).toMatchObject({ x: 0, y: -1, autoFire: false });
  expect(cues).toEqual(expect.arrayContaining(['pellet', 'roll']));
});

test('the ship follows the mouse, short of the wall, and its buttons fire and roll', async ({ page }) => {
  await launch(page);
  await page.mouse.move(240, 160);
  await page.mouse.move(2, 160);
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await fly(page, 1000);
  await pauseBy(page, () => page.keyboard.press('KeyP'));
  const { ship, cues } = await whatHappened(page);
  expect(ship.x).toBeLessThan(-3);
  expect(cues).toEqual(expect.arrayContaining(['pellet', 'roll', 'charged']));
  expect(cues).not.toContain('scrape');
});

test('a gamepad works the cards, steers by degrees and fires', async ({ page }) => {
  await plugIn(page);
  await push(page, PAD.a, PAD.a);
  await page.evaluate(() => {
    window.pad.axes = [0, -0.5];
    window.pad.buttons[7].pressed = true;
  });
  await fly(page, 300);
  await pauseBy(page, () => push(page, PAD.start));
  const { ship, controls, cues } = await whatHappened(page);
  expect(controls).toMatchObject({ x: 0, y: 3 / 7, boost: true });
  expect(ship.y).toBeGreaterThan(0.5);
  expect(cues).toContain('pellet');
});

test('leaving in mid-flight books a forfeit, and no medal', async ({ page }) => {
  await launch(page);
  await fly(page, 100);
  await page.evaluate(() => location.assign('#/tract'));
  await expect(page.getByRole('link', { name: 'The Mouth' })).toBeVisible();
  const { records, levels } = await stored(page, 'profile');
  expect([records['tract/novice'], levels]).toEqual([{ plays: 1, wins: 0, best: 0, pace: 100 }, undefined]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true });

  test('a drag steers with no scroll, and the pads are large and fire', async ({ page, context }) => {
    await button(page, 'Launch').tap();
    await pass(page, 0);
    for (const name of ['Brake', 'Boost', 'Roll', 'Fire']) {
      const { width, height } = await page.getByRole('button', { name }).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await page.getByRole('button', { name: 'Fire' }).tap();
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 100, y: 300 });
    await touch('touchMove', { x: 142, y: 272 });
    await touch('touchEnd');
    await fly(page, 800);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
    await pauseBy(page, () => page.getByRole('button', { name: 'Pause' }).dispatchEvent('click'));
    const { ship, controls, cues } = await whatHappened(page);
    expect([ship.x, ship.y]).toEqual([expect.closeTo(3, 0), expect.closeTo(2, 0)]);
    expect(controls.autoFire).toBe(true);
    expect(cues).toContain('pellet');
  });
});
