// The arcade's screens, in small windows, with long names and a wide font. session.spec.js walks the cards that
// pause and end a game, and summit-fit.spec.js Summit's pages.
import { LEVELS } from '../../src/games/tract/levels/registry.ts';
import { drop, fixture } from '../support/browser-files.js';
import { inRace, race } from '../support/browser-maze.js';
import { crash, openRun, pass } from '../support/browser-runner.js';
import { test as base, expect } from '../support/browser-test.js';
import { expectFits, LONG_NAME } from '../support/fit.js';
import { ON_DAY, ON_DAY_SCRIPT } from '../support/fixed-day.js';
import { dailyRun, post } from '../support/leaderboard.js';
import { startServer } from '../support/served.js';
import { edited } from '../support/tract-levels.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async dailyServer({}, use) {
    const { url, stop } = await startServer([], ON_DAY);
    await use(url);
    await stop();
  },
});

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: 'block' });
test.beforeEach(({ clock }) => clock);

const OTHER_NAME = LONG_NAME.replace('Mowbry', 'Mumbry');
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Checks the screen that shows `words`. A canvas is drawn anew at each size only for a picture. */
async function visit(page, screen, words, options) {
  await expect(async () => {
    await pass(page, 0);
    expect(await page.getByText(words).count()).toBeGreaterThan(0);
  }).toPass({ intervals: [50], timeout: 20_000 });
  await expectFits(page, screen, { settle: () => process.env.FIT_SHOTS && pass(page, 0), ...options });
}

/** Presses a card's button once the card takes taps. */
async function press(page, name) {
  await page.evaluate(() => window.clock.skip(1000));
  await button(page, name).tap();
}

test('the menus fit', async ({ page }) => {
  await page.goto('/');
  await visit(page, 'board', 'A challenge awaits', { inView: 'header a' });
  await press(page, 'Decline');
  await visit(page, 'decline', 'Keep it');
  await press(page, 'Decline it');
  await drop(page, 'profile.json', fixture('home/profile'));
  await visit(page, 'import', 'Replace it');
  await press(page, 'Replace it');
  await press(page, 'Dismiss');
  for (const [name, words] of [
    ['profile', 'Restore'],
    ['achievements', 'Down the Hatch'],
    ['settings', 'Tract keys'],
  ]) {
    await page.goto(`/#/${name}`);
    await visit(page, name, words);
  }
  await page.goto(`/#/${LONG_NAME}${LONG_NAME}`);
  await visit(page, 'message', 'That link does not work', { inView: '.toast' });
});

test('the runner and its leaderboard fit', async ({ page, context, dailyServer }) => {
  const apart = '.score, .hud .caption, .tools > *, .notice, .touch-pad';
  await context.addInitScript(ON_DAY_SCRIPT);
  await post(dailyServer, dailyRun(400), OTHER_NAME, { pace: 70 });
  await openRun(page, 'daily', undefined, dailyServer);
  await visit(page, 'run-start', 'Jump to start', { apart });
  await page.keyboard.press('Space');
  await crash(page);
  await page.evaluate(() => window.clock.skip(1000));
  await page.getByRole('link', { name: 'Post score' }).tap();
  await page.getByLabel('Your name').fill(LONG_NAME);
  await visit(page, 'leaderboard-form', 'Your name');
  await page.keyboard.press('Enter');
  await visit(page, 'leaderboard', 'Posted');
  await page.getByRole('link', { name: `Watch ${OTHER_NAME}` }).tap();
  await visit(page, 'run-replay', OTHER_NAME, { apart });
  await page.getByRole('link', { name: 'Race' }).tap();
  await visit(page, 'run-ghost', 'Racing the ghost', { apart });
});

test("the maze's lobby, race and result fit", async ({ page, context }) => {
  await page.goto('/#/maze/novice');
  await visit(page, 'maze-start', 'Light the torch');
  await page.goto('/#/maze/join');
  await page.getByLabel('Room code').fill('?');
  await press(page, 'Join');
  await visit(page, 'maze-join', 'Your name', { inView: '.dialog [type=submit]' });
  await page.goto('/#/maze/online');
  await page.getByLabel('Your name').fill(LONG_NAME);
  await press(page, 'Open a room');
  await visit(page, 'maze-lobby', 'Room open', { inView: '.invitation .code' });

  const rival = await context.newPage();
  await rival.goto(await page.locator('.invitation code').textContent());
  await visit(rival, 'maze-which-seat', 'You are already in this room');
  await press(rival, 'Join as the rival');
  await rival.getByLabel('Your name').fill(OTHER_NAME);
  await press(rival, 'Join');
  await expect(race(page)).toBeVisible();
  await pass(page, 4000, 4000);
  await inRace(page);
  await visit(page, 'maze-race', OTHER_NAME, { apart: '.race-hud > *, .tools > *, .d-pad' });
  await rival.evaluate(() => location.assign('#/'));
  await visit(page, 'maze-result', 'Fair play', { inView: '.dialog h2' });
});

test("Tract's map, flight and author's page fit", async ({ page }) => {
  const apart = '.tract-hud > :not(.tract-caption), .tract-caption p, .tools > *, .touch-pad, .tract-pilot';
  // Turning the phone pauses a flight.
  async function settle() {
    await pass(page, 0);
    if (await button(page, 'Resume').isVisible()) await page.keyboard.press('KeyP');
    await pass(page, 0);
  }
  await page.goto('/#/tract');
  await visit(page, 'tract-map', 'Open a level');

  const name = `${LONG_NAME} и её очень длинный уровень`;
  const long = (level) => [level, ...level.segments].map((part) => Object.assign(part, { name }));
  await drop(page, `${LONG_NAME}${LONG_NAME}.json`, edited(long));
  await visit(page, 'tract-author', 'Start from a beat');
  await press(page, 'Fly it');
  await visit(page, 'tract-start', 'Launch');
  await expect(page.getByRole('dialog').getByText(name)).toHaveClass('pixel-text plain');
  await press(page, 'Launch');
  await visit(page, 'tract-flight', 'Hull', { apart, settle });

  const level = LEVELS.at(-1);
  await page.goto(`/#/tract?lvl=${level.id}&fly=1&s=${level.events.find(({ type }) => type === 'boss').s}`);
  await expect(page.getByRole('img', { name: 'The ship in the tract' })).toBeVisible();
  await pass(page, 200, 100);
  await visit(page, 'tract-boss', 'Bursts in', { apart, settle });
});
