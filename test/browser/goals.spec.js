import { openRun, pass, planOf, play, SMALL_WINDOW, stored } from '../support/browser-runner.js';
import { openRush } from '../support/browser-rush.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { expectFits } from '../support/fit.js';
import { tapTwice } from '../support/summit-pages.js';

test.use({
  viewport: SMALL_WINDOW,
  serviceWorkers: 'block',
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function challengeLink(page) {
  await page.getByRole('button', { name: 'Challenge a friend' }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('runs advance a mission and pay coins, which buy a look', async ({ page, clock: _ }) => {
  const card = page.getByRole('dialog');
  await openRun(page, 'novice', '1');
  await play(page, planOf('novice', '1'));
  await expect(card).toContainText('Dodge 20 traps: 15/20');
  await expect(card).toContainText('+25 coins, and a streak of 1 day. Tomorrow: +20');
  await openRun(page, 'novice', '2');
  await play(page, planOf('novice', '2'));
  await expect(card).toContainText('Mission done: Dodge 20 traps');
  await expect(card).not.toContainText('afford');
  await openRun(page, 'novice', '3');
  await play(page, planOf('novice', '3'));
  await expect(card).toContainText('You can now afford a new look.');

  await page.goto('#/');
  await page.getByRole('link', { name: 'Choose a new look' }).click();
  await expect(page.getByRole('button', { name: '100 coins' })).toBeFocused();
  await expect(page.getByRole('button', { name: '100 coins' })).toBeInViewport();
  await page.goBack();
  const missions = page.getByRole('list', { name: 'Missions' }).getByRole('link');
  await expect(missions).toContainText([
    'Collect 30 coins in Endless',
    'Take the flame',
    'Fly through 10 gates',
  ]);
  await page.getByRole('link', { name: 'Goals: 105 coins' }).click();
  await expectFits(page, 'goals');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Marsh light' }).click();
  await expect(card.getByRole('button', { name: 'Buy for 150 coins' })).toBeDisabled();
  await expect(card).toContainText('45 more coins to go.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  // Both taps have one place and time, so the second lands on Buy wherever the card puts it.
  const tap = (button) =>
    button.evaluate((target) => {
      const click = new MouseEvent('click', { bubbles: true, detail: 1, clientX: 1, clientY: 1 });
      target.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: 0 }));
    });
  const buy = card.getByRole('button', { name: 'Buy for 100 coins' });
  await tap(page.getByRole('button', { name: 'Rose' }));
  await tap(buy);
  await expect(buy).toBeVisible();
  await expect(page.getByRole('link', { name: 'Goals: 105 coins' })).toBeVisible();
  await buy.click();
  await tapTwice(page.getByRole('button', { name: /^Swap: Fly/ }));
  await expect
    .poll(async () => Object.keys((await stored(page, 'profile')).goals.missions))
    .toEqual(['dino_run/coins/30', 'maze_duel/flames/1', 'lanes/metres/1000']);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Rose' })).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('link', { name: 'Goals: 5 coins' })).toBeVisible();
  await missions.nth(1).click();
  await expect(page.getByRole('dialog', { name: 'Sprint' })).toBeVisible();
});

test('the board says what the streak pays next, today or tomorrow', async ({ page, clock: _ }) => {
  await openRun(page, 'novice', '1');
  await play(page, planOf('novice', '1'));
  await expect(page.getByRole('dialog')).toContainText('a streak of 1 day');
  await page.goto('#/');
  const goals = page.locator('.board-goals');
  await expect(goals).toContainText(/A streak of 1 day\s*Tomorrow: \+20/);
  for (const [days, text] of [
    [1, /A streak of 1 day\s*Play today: \+20/],
    [3, /No streak yet\s*Play today: \+10/],
  ]) {
    await page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await page.reload();
    await expect(goals).toContainText(text);
  }
});

test('a link that has been copied keeps its place, so that a second tap copies no other', async ({
  page,
  clock: _,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openRun(page, 'novice', '1');
  await play(page, planOf('novice', '1'));
  const box = await page.getByRole('button', { name: 'Challenge a friend' }).boundingBox();
  await challengeLink(page);
  const copied = await page.getByRole('button', { name: 'Link copied' }).boundingBox();
  expect(copied.width).toBeCloseTo(box.width, -0.5);
});

test('a mission that is begun is swapped only after a question', async ({ page, clock: _ }) => {
  await openRun(page, 'novice', '1');
  await play(page, planOf('novice', '1'));
  await page.goto('#/goals');
  const [swap, card] = [page.getByRole('button', { name: /^Swap: Dodge 20/ }), page.getByRole('dialog')];
  await swap.click();
  await expect(card).toContainText('15/20');
  await expectFits(page, 'goals-swap');
  await page.keyboard.press('Escape');
  await swap.press('Enter');
  await card.getByRole('button', { name: 'Swap' }).press('Enter');
  await expect(swap.or(card)).toHaveCount(0);
});

test("a friend's link is a race against their ghost, and a spoilt one says so and changes nothing", async ({
  page,
  clock: _,
}) => {
  const theirs = planOf('novice', '4', { inputCount: 3 });
  await openRun(page, 'novice', '4');
  await play(page, theirs);
  const link = await challengeLink(page);
  const before = await stored(page, 'profile');
  for (const [spoilt, cause] of [
    [link.slice(0, -9), 'cut off or has been changed'],
    [link + 'A'.repeat(100_000), 'more than a link may'],
  ]) {
    await page.goto(spoilt);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await stored(page, 'profile')).toEqual(before);

  await page.goto(link);
  await expect(page.locator('.start')).toContainText('Racing the ghost of your friend, who scored 3.');
  await pass(page, 0);
  await play(page, planOf('novice', '4', { inputCount: 5 }));
  await expect(page.getByRole('dialog')).toContainText('You beat your friend by 2!');
  await page.getByRole('button', { name: 'Retry' }).click();
  await pass(page, 100);
  await expect(page.locator('.hud')).toContainText('3 to beat');
});

test('in Rush too', async ({ page, clock }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await openRush(page, clock, 'master?seed=1');
  await page.keyboard.press('Space');
  while (!(await page.getByRole('dialog').isVisible())) await clock.run(1000, 100);
  await clock.run(1200, 600);
  await page.goto(await challengeLink(page));
  await expect(page.locator('.start')).toContainText('Racing the ghost of your friend');
});
