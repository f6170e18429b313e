// What the play screens share: each result is booked once, and no stray tap costs a game or its result.
import { PAD } from '../../src/platform/browser/gamepad.ts';
import { newProfile } from '../../src/progress/profile.ts';
import { formatProfile } from '../../src/progress/profile-file.ts';
import { withPlayerName } from '../../src/progress/settings.ts';
import { plugIn, push } from '../support/browser-gamepad.js';
import { atStartLine, crash, pass, stored } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';
import { expectFits, LONG_NAME } from '../support/fit.js';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, serviceWorkers: 'block' });
test.beforeEach(({ clock }) => clock);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('dialog', { name, exact: true });
const wait = (page, ms = 1000) => page.evaluate((time) => window.clock.frame(time), ms);
const playsOf = async (page, record) => (await stored(page, 'profile')).records[record]?.plays ?? 0;

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps one spot, whatever comes to lie there. */
async function drum(page, spot, taps) {
  for (let tap = 0; tap < taps; tap++) {
    await page.touchscreen.tap(...spot);
    await page.evaluate(() => window.clock.skip(250));
  }
}

async function doubleTap(page, name) {
  await wait(page);
  await drum(page, await middleOf(button(page, name)), 2);
}

/** It makes a result card as full as can be: the next result discovers every challenge. */
const fresh = withPlayerName(newProfile('1'), LONG_NAME);
const CROWDING_PROFILE = formatProfile({ ...fresh, discovery: { ...fresh.discovery, playedMs: 3e6 } });

const GAMES = {
  runner: {
    address: '#/run/novice?seed=1',
    start: (page) => atStartLine(page).then(() => button(page, 'Jump').tap()),
    record: 'dino_run/novice',
    pads: '.touch-pad',
    giveUp: 'Forfeit',
    result: 'Defeated',
  },
  // Its countdown is still running, so it is given up before the first move.
  maze: {
    address: '#/maze/novice',
    start: (page) => button(page, 'Light the torch').tap(),
    record: 'maze_duel/novice',
    pads: '.d-pad',
    giveUp: 'Resign',
    result: 'Defeated',
  },
  Tract: {
    address: '#/tract/novice?lvl=L1_mouth',
    start: (page) => button(page, 'Launch').tap(),
    record: 'tract/novice',
    pads: '.touch-pad',
    giveUp: 'Quit',
    result: 'Coughed up',
  },
};

async function begin(page, { address, start }) {
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Profile' })).toBeVisible();
  await page.goto(`/${address}`);
  await start(page);
  await pass(page, 96);
}

for (const [name, game] of Object.entries(GAMES)) {
  const { start, record, pads, giveUp, result } = game;

  test(`${name}: doubled and late taps end nothing, and hide no result`, async ({ page }) => {
    await page.addInitScript((text) => localStorage.setItem('gauntlet.profile', text), CROWDING_PROFILE);
    await begin(page, game);
    const thumbs = await Promise.all((await page.locator(pads).all()).map(middleOf));
    const onCard = () =>
      page.evaluate(
        (spots) => spots.filter((spot) => document.elementFromPoint(...spot).closest('.dialog')),
        thumbs,
      );
    await doubleTap(page, 'Pause');
    await expect(card(page, 'Paused')).toBeVisible();
    expect(await onCard()).toEqual([]);
    await expectFits(page, `${name}-paused`);
    await doubleTap(page, giveUp);
    await expect(card(page, giveUp)).toBeVisible();
    expect(await onCard()).toEqual([]);
    await expectFits(page, `${name}-question`);
    await doubleTap(page, giveUp);
    for (const spot of thumbs) await drum(page, spot, 2);
    for (const action of await page.locator('.dialog .actions > *').all())
      await drum(page, await middleOf(action), 1);
    await page.keyboard.press('Enter');
    await expect(card(page, result)).toBeVisible();
    expect(await playsOf(page, record)).toBe(1);
    await expect(page.locator('.discovery')).toHaveText(/Your next win earns XP in (.+, ){2}.+ and /);
    await expectFits(page, `${name}-result`, { inView: '.dialog h2' });
    await wait(page);
    await page.locator('.dialog [data-back]').tap();
    await expect(page.getByRole('link', { name: 'Profile' })).toBeVisible();
    expect(await playsOf(page, record)).toBe(1);
  });

  test(`${name}: Back asks, and leaving, reloading and closing each book once`, async ({ page, context }) => {
    await begin(page, game);
    const address = page.url();
    for (const answer of ['Resume', 'Leave']) {
      await page.goBack();
      await expect(card(page, 'Leave')).toBeVisible();
      expect(page.url()).toBe(address);
      await wait(page);
      await button(page, answer).tap();
    }
    await expect(page.getByRole('link', { name: 'Profile' })).toHaveCount(1);
    await expect(page.getByRole('main')).toHaveCount(1);
    expect(await playsOf(page, record)).toBe(1);

    const asked = [];
    page.on('dialog', (dialog) => dialog.accept().then(() => asked.push(dialog.type())));
    await page.goForward();
    await start(page);
    await pass(page, 96);
    await page.reload();
    await start(page);
    await pass(page, 96);
    expect([asked, await playsOf(page, record)]).toEqual([['beforeunload'], 2]);

    const other = await context.newPage();
    await other.goto('/');
    await page.close();
    await expect.poll(() => playsOf(other, record)).toBe(3);
  });
}

test("Tract: the pads cover nothing, Restart asks, and Comfort's Done is safe", async ({ page }) => {
  await begin(page, GAMES.Tract);
  await expect.poll(() => pass(page, 960).then(() => page.locator('.tract-caption p').count())).toBe(1);
  await expectFits(page, 'tract-pads', { apart: '.touch-pad, .tract-vitals, .tract-caption p' });
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await button(page, 'Comfort').tap();
  await expectFits(page, 'tract-comfort');
  await doubleTap(page, 'Done');
  await doubleTap(page, 'Restart');
  await expect(card(page, 'Restart')).toBeVisible();
  await wait(page);
  await button(page, 'Restart').tap();
  await expect(button(page, 'Pause')).toBeVisible();
  expect(await playsOf(page, 'tract/novice')).toBe(1);
});

test('runner: a doubled tap into a lesson, or out of it, keeps the result', async ({ page }) => {
  await begin(page, GAMES.runner);
  await crash(page);
  await button(page, 'Show me how').tap();
  const retry = await middleOf(page.locator('.viewer .primary'));
  await wait(page);
  const back = await middleOf(button(page, 'Back'));
  await drum(page, back, 3);
  await expect(card(page, 'Defeated')).toBeVisible();
  await wait(page);
  await button(page, 'Show me how').dispatchEvent('click', {
    detail: 1,
    clientX: retry[0],
    clientY: retry[1],
  });
  await expect(page.locator('.viewer')).toBeVisible();
  await drum(page, retry, 1);
  await expect(page.locator('.viewer')).toBeVisible();
});

test('a thumb that keeps tapping Retry gets its way', async ({ page }) => {
  await begin(page, GAMES.runner);
  await crash(page);
  await drum(page, await middleOf(button(page, 'Retry')), 13);
  await expect(button(page, 'Pause')).toBeVisible();
});

test('a gamepad that is still being pressed leaves a result alone', async ({ page }) => {
  await begin(page, GAMES.maze);
  await plugIn(page);
  await push(page, PAD.start, PAD.right, PAD.a, PAD.right, PAD.a, PAD.a, PAD.b, PAD.a);
  await expect(card(page, 'Defeated')).toBeVisible();
  await wait(page);
  await push(page, PAD.b);
  await expect(page.getByRole('link', { name: 'Profile' })).toBeVisible();
});
