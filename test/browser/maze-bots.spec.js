import { readFileSync } from 'node:fs';
import { DIRECTIONS, isOpen, neighbour, opposite } from '../../src/games/maze/rules/movement.ts';
import {
  ARROWS,
  fixSeed,
  inRace,
  MAZE,
  onPage,
  placeOf,
  routeOnPage,
  SEED,
  sidesOnPage,
} from '../support/browser-maze.js';
import { confirmed, pass, SMALL_WINDOW, stored } from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';

const START = [0, 0];
const [KEY, EXIT] = [MAZE.players[0].key, MAZE.players[0].exit].map(onPage);
const [FIRST] = routeOnPage(START, KEY);
const NEXT_DOOR = neighbour(START, FIRST);

test.use({ viewport: SMALL_WINDOW });
test.beforeEach(({ page, clock: _held }) => fixSeed(page));

async function setOut(page) {
  await page.goto('/#/maze/novice');
  await page.getByRole('button', { name: 'Light the torch' }).click();
  await expect(page.locator('.count')).toHaveText('3');
  await pass(page, 3000, 3000);
  await inRace(page);
}

/** Key events made in the page, since a whole route of real ones is slow. */
const walk = (page, ways) =>
  page.evaluate(
    (codes) => {
      for (const code of codes) {
        for (const type of ['keydown', 'keyup'])
          document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
        window.clock.skip(150);
      }
      return window.clock.frame(0);
    },
    ways.map((way) => ARROWS[way]),
  );

test('beating a bot pays the challenge, and the saved match opens again', async ({ page }) => {
  await page.goto('/#/maze/novice');
  await expect(page.getByText('Practice: coins, but no XP.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Sound' }).click();
  const before = await stored(page, 'profile');
  await page.evaluate(
    (text) => localStorage.setItem('gauntlet.profile', text),
    JSON.stringify({ ...before, waiting: ['maze_duel'] }),
  );
  await page.reload();
  const prize = (await page.getByText('Win: ').textContent()).replace('Win: ', '');

  await setOut(page);
  await walk(page, routeOnPage(START, KEY));
  await expect(page.getByText('You have your key.')).toBeVisible();
  await expectAccessible(page);
  await walk(page, routeOnPage(KEY, EXIT));
  await pass(page, 250);
  const card = page.getByRole('dialog', { name: 'Victory!' });
  await expect(card).toContainText('Route score 100');
  await expect(card.locator('.news')).toContainText(prize);
  await expect(card.locator('.proof')).toContainText(new RegExp(`Fair play.*${SEED}`));
  await expectAccessible(page);
  const after = await stored(page, 'profile');
  expect(after.achievements).toContain('maze_novice');
  expect([after.level, after.xp]).not.toEqual([before.level, before.xp]);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save match' }).click();
  const text = readFileSync(await (await saving).path(), 'utf8');
  await page.keyboard.press('KeyR');
  await expect(page.locator('.count')).toHaveText('3');

  async function open(content) {
    await page.goto('/#/');
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open a replay' }).click();
    await (await choosing).setFiles({
      name: 'duel.json',
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    });
  }
  await open(text);
  await expect(card).toContainText('Route score 100');
  await open(text.replace('"winner":0', '"winner":1'));
  await expect(page.getByRole('alert')).toContainText('duel.json does not verify');
});

test('losing the focus pauses a bot match and lets go of the keys, and it can be resigned', async ({
  page,
}) => {
  await setOut(page);
  await page.keyboard.down(ARROWS[FIRST]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expectAccessible(page);
  await pass(page, 600_000, 600_000);
  await page.keyboard.press('Escape');
  await pass(page, 1000, 1000);
  await expect(page.locator('.clock')).toContainText('0:01');
  expect(await placeOf(page)).toEqual(NEXT_DOOR);
  await page.keyboard.press('KeyP');
  await confirmed(page, 'Resign');
  await expect(page.getByRole('dialog', { name: 'Defeated' })).toContainText('You resigned.');
});

test('a gamepad and a remapped key move the player, and a wall does not', async ({ page }) => {
  const back = ['Up', 'Right', 'Down', 'Left'][opposite(FIRST)];
  await page.goto('/#/settings');
  await page
    .getByRole('region', { name: 'Maze Duel keys' })
    .getByRole('button', { name: `Change for ${back}` })
    .click();
  await page.keyboard.press('KeyJ');
  await setOut(page);
  await page.keyboard.press(ARROWS[DIRECTIONS.find((way) => !isOpen(sidesOnPage(START), way))]);
  expect(await placeOf(page)).toEqual(START);
  await page.evaluate(async (axes) => {
    const pad = { axes, buttons: [] };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
    await window.clock.frame(0);
    pad.axes = [0, 0];
    await window.clock.frame(150);
  }, NEXT_DOOR);
  expect(await placeOf(page)).toEqual(NEXT_DOOR);
  await page.keyboard.press('KeyJ');
  expect(await placeOf(page)).toEqual(START);
});

test('the torch flickers, but not with reduced motion', async ({ page }) => {
  async function isStill() {
    const picture = () => page.locator('.view > canvas').evaluate((canvas) => canvas.toDataURL());
    await pass(page, 400, 200);
    const first = await picture();
    await pass(page, 400, 200);
    return first === (await picture());
  }
  await setOut(page);
  expect(await isStill()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(isStill).toBe(true);
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1.25,
    hasTouch: true,
    isMobile: true,
  });

  test('a held pad walks on, and a swipe runs', async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await setOut(page);
    const route = routeOnPage(START, KEY);
    const straight = route.findIndex((way, index) => way === route[index + 1]);
    await walk(page, route.slice(0, straight));
    const from = await placeOf(page);
    const way = route[straight];
    const [east, south] = neighbour(START, way);

    const pad = await page.locator('.d-pad').boundingBox();
    await touch('touchStart', {
      x: pad.x + pad.width * (0.5 + east / 3),
      y: pad.y + pad.height * (0.5 + south / 3),
    });
    await expect.poll(() => placeOf(page)).toEqual(neighbour(from, way));
    await pass(page, 150);
    await expect.poll(() => placeOf(page)).toEqual(neighbour(neighbour(from, way), way));
    await touch('touchEnd');
    await expect(page.locator('.d-pad .held')).toHaveCount(0);

    await pass(page, 150);
    await touch('touchStart', { x: 195, y: 350 });
    await touch('touchMove', { x: 195 - 60 * east, y: 350 - 60 * south });
    await touch('touchEnd');
    await expect.poll(() => placeOf(page)).toEqual(neighbour(from, way));
  });
});
