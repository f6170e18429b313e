import { PAD } from '../../src/platform/browser/gamepad.ts';
import { plugIn, push } from '../support/browser-gamepad.js';
import { test as base, expect, expectAccessible } from '../support/browser-test.js';
import { ON_DAY, ON_DAY_SCRIPT } from '../support/fixed-day.js';
import { dailyRun, listed, post } from '../support/leaderboard.js';
import { startServer } from '../support/served.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async baseURL({}, use) {
    const { url, stop } = await startServer([], ON_DAY);
    await use(url);
    await stop();
  },
});

// Requests that the offline copy passes on cannot be answered by `page.route`.
test.use({ serviceWorkers: 'block' });
test.beforeEach(({ context }) => context.addInitScript(ON_DAY_SCRIPT));

const MARKUP = '<img src=x>';

async function runIntoFirstTrap(page, clock) {
  await expect(page.getByText('Jump to start')).toBeAttached();
  await page.keyboard.press('Space');
  while (!(await page.getByRole('dialog').isVisible())) await clock.run(1000, 100);
  await clock.run(600, 100);
}

test('a daily run is posted by choice, and a rival is watched and raced', async ({
  page,
  clock,
  baseURL,
}) => {
  const rival = dailyRun(400);
  const { score } = rival.outcome;
  await post(baseURL, rival, MARKUP, { pace: 70 });
  await page.goto('#/run/daily');
  await runIntoFirstTrap(page, clock);
  await page.getByRole('link', { name: 'Post score' }).click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Gauntlet Run Daily leaderboard' })).toBeVisible();
  await expectAccessible(page);
  expect(await listed(baseURL)).toHaveLength(1);
  await page.keyboard.type('Sam');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Posted: Sam is number 2 of 2');

  await page.goto('#/');
  await page.reload();
  await page.getByRole('region', { name: 'Gauntlet Run' }).getByRole('link', { name: 'Leaderboard' }).click();
  const rows = page.getByRole('list', { name: 'Scores' }).getByRole('listitem');
  await expect(rows).toContainText([`${MARKUP}70% speed`, 'SamYou']);
  await expect(page.getByText('proves a legal run, not a human one')).toBeVisible();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await expectAccessible(page);

  await page.getByRole('link', { name: `Watch ${MARKUP}` }).click();
  await page.getByRole('button', { name: 'Faster' }).click();
  await clock.run(rival.ticks * 4 + 500, 100);
  await expect(page.locator('.viewer')).toContainText(`= ${score}`);
  await page.getByRole('link', { name: 'Race' }).click();
  await expect(page.getByText(`Racing the ghost of ${MARKUP}, who scored ${score}.`)).toBeVisible();
  await runIntoFirstTrap(page, clock);
  await expect(page.getByRole('dialog')).toContainText(`behind ${MARKUP}.`);
});

test('a gamepad alone posts a run, watches it and comes back', async ({ page, clock, baseURL }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('#/run/daily');
  await runIntoFirstTrap(page, clock);
  await plugIn(page);
  await push(page, PAD.right, PAD.right, PAD.a);
  await expect(page.getByRole('button', { name: 'Post score' })).toBeFocused();
  await push(page, PAD.a);
  await expect(page.getByRole('link', { name: "Run today's course" })).toBeFocused();
  expect(await listed(baseURL)).toMatchObject([{ name: expect.stringMatching(/^Runner \d+$/) }]);
  await push(page, PAD.left, PAD.left, PAD.a);
  await expect(page.getByRole('button', { name: 'Faster' })).toBeVisible();
  await push(page, PAD.b);
  await expect(page.getByText('Your best is posted: number 1 of 1.')).toBeVisible();
});

test('a double tap on Post score leaves the place in view', async ({ page, clock }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/run/daily');
  await runIntoFirstTrap(page, clock);
  await page.getByRole('link', { name: 'Post score' }).click();
  const { x, y, width, height } = await page.getByRole('button', { name: 'Post score' }).boundingBox();
  // The second tap is given the first one's time, however long the server takes.
  await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 }));
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await tap();
  await expect(page.getByRole('status')).toContainText('Posted:');
  await tap();
  expect(page.url()).toContain('leaderboard');
});

test('on a static host, and offline, the page says what it needs', async ({ page, faults }) => {
  const answers = [
    [(route) => route.fulfill({ status: 404, contentType: 'text/html', body: 'No' }), 'does not run it'],
    [(route) => route.fulfill({ status: 502, contentType: 'text/html', body: 'No' }), 'may be stopped'],
    [(route) => route.abort(), 'may be stopped'],
  ];
  for (const [answer, words] of answers) {
    await page.route('**/api/**', answer);
    await page.goto('about:blank');
    await page.goto('#/run/leaderboard');
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Be the first.')).toBeVisible();
  await page.getByRole('button', { name: 'Tract' }).click();
  await expect(page.getByRole('region', { name: 'Tract' }).getByRole('link').first()).toBeFocused();
  expect(faults.splice(0).filter((fault) => !fault.startsWith('Failed to load resource'))).toEqual([]);
});
