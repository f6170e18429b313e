import { DUCK, JUMP, STAND } from '../../src/games/runner/rules/body.ts';
import { RUNNER_LEFT } from '../../src/games/runner/rules/field.ts';
import { CELL_WIDTH, fitView, RUNNER_HEIGHT } from '../../src/games/runner/web/scene/surface.ts';
import { atStartLine, bestReplay, crash, openRun, pass } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';

const WAYS_UP = { upright: { width: 390, height: 844 }, 'on its side': { width: 844, height: 390 } };

async function expectRoomToTouch(page) {
  const small = await page
    .locator('a:visible, button:visible')
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML),
    );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

/** Real touches: each finger goes from its first point to its second. */
async function drag(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = fingers.map(([fromX, fromY, toX, toY], id) => ({
      id,
      x: fromX + (toX - fromX) * share,
      y: fromY + (toY - fromY) * share,
    }));
    await session.send('Input.dispatchTouchEvent', { type: share ? 'touchMove' : 'touchStart', touchPoints });
  }
  // A finger that lifts at speed starts a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(150);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** The standing runner and the trap just ahead, in the page's pixels. */
async function crashSite(page) {
  const canvas = await page.locator('canvas').boundingBox();
  const { scale, left, top } = fitView(
    ...(await page.locator('canvas').evaluate((it) => [it.width, it.height])),
  );
  const size = scale / (await page.evaluate(() => devicePixelRatio));
  return {
    x: canvas.x + (RUNNER_LEFT * CELL_WIDTH - left) * size,
    y: canvas.y + (-RUNNER_HEIGHT - top) * size,
    width: 5 * CELL_WIDTH * size,
    height: RUNNER_HEIGHT * size,
  };
}

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

for (const [way, viewport] of Object.entries(WAYS_UP)) {
  test.describe(`a phone ${way}`, () => {
    test.use({ viewport, isMobile: true, hasTouch: true, deviceScaleFactor: 2 });
    test.beforeEach(({ clock }) => clock);

    test('has menus that fit, with targets of 44 px', async ({ page }) => {
      await page.goto('/');
      for (const name of ['Play', 'Profile', 'Achievements', 'Settings']) {
        const link = page.getByRole('link', { name, exact: true });
        await link.tap();
        await expect(link).toHaveAttribute('aria-current', 'page');
        await expectRoomToTouch(page);
      }
    });

    test('plays by taps, swipes and pads, and no card hides the crash, score or tools', async ({ page }) => {
      await page.goto('/');
      await page.getByRole('link', { name: 'Novice' }).first().tap();
      await atStartLine(page);
      await expect(page.getByText('Tap to jump. Swipe down to duck.')).toBeVisible();
      await expectRoomToTouch(page);
      const moves = [
        () => page.getByRole('button', { name: 'Jump' }).tap(),
        () => page.touchscreen.tap(250, 250),
        () => drag(page, [250, 200, 250, 300]),
        () => drag(page, [250, 300, 250, 200]),
      ];
      for (const move of moves) {
        await move();
        await pass(page, 1200);
      }
      await crash(page);
      const { inputs } = await bestReplay(page, 'novice');
      expect(inputs.map(([, input]) => input)).toEqual([JUMP, DUCK, STAND, JUMP]);
      await expectRoomToTouch(page);
      const card = await page.getByRole('dialog').boundingBox();
      const inSight = [
        await crashSite(page),
        await page.locator('.score').boundingBox(),
        await page.locator('.tools').boundingBox(),
      ];
      expect(inSight.filter((box) => overlap(card, box))).toEqual([]);
      await page.getByRole('button', { name: 'Show me how' }).tap();
      await expect(page.getByText('The faint runner is you.')).toBeVisible();
      await expectRoomToTouch(page);
    });

    test('ducks for long enough at a mere tap of the pad', async ({ page }) => {
      await openRun(page, 'novice', '1');
      for (const name of ['Jump', 'Duck']) {
        await page.getByRole('button', { name }).tap();
        await pass(page, 1000);
      }
      await crash(page);
      const { inputs } = await bestReplay(page, 'novice');
      const [ducked, stood] = [DUCK, STAND].map((move) => inputs.find(([, input]) => input === move)[0]);
      expect(stood - ducked).toBeGreaterThan(30);
    });

    test('neither scrolls nor zooms during play, and pauses when it is turned', async ({ page }) => {
      const pinch = () => drag(page, [200, 200, 120, 120], [220, 220, 340, 340]);
      const camera = () =>
        page.evaluate(() => [visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]);
      await openRun(page, 'novice', '1');
      await page.touchscreen.tap(250, 250);
      await page.touchscreen.tap(250, 250);
      await pinch();
      await drag(page, [250, 350, 250, 100]);
      await pass(page, 100);
      expect(await camera()).toEqual([1, 0, 0]);
      await page.setViewportSize({ width: viewport.height, height: viewport.width });
      await expect
        .poll(() => pass(page, 0).then(() => page.getByRole('dialog', { name: 'Paused' }).count()))
        .toBe(1);
      await page.setViewportSize(viewport);
      // The same pinch does zoom a menu, for those who need it larger.
      await page.goto('/#/settings');
      await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
      await expect.poll(() => pinch().then(async () => (await camera())[0])).toBeGreaterThan(1);
    });
  });
}
