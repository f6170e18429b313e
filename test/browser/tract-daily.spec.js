import { readFileSync } from 'node:fs';
import { dailySeed } from '../../src/core/daily.ts';
import { makeReplay } from '../../src/core/replay.ts';
import { formatReplay } from '../../src/core/replay-file.ts';
import { dealLevel } from '../../src/games/tract/levels/deal/deal.ts';
import { DAILY_TIER } from '../../src/games/tract/levels/dealt.ts';
import { fly } from '../../src/games/tract/rules/autopilot/fly.ts';
import { makePilot } from '../../src/games/tract/rules/autopilot/pilot.ts';
import { TRACT_RULES } from '../../src/games/tract/rules/run.ts';
import { setupFor } from '../../src/games/tract/rules/setup.ts';
import { pass, stored } from '../support/browser-runner.js';
import { test as base, expect } from '../support/browser-test.js';
import { button, flownByKeys, flyByKeys, launch, TINY_WINDOW } from '../support/browser-tract.js';
import { DAY, ON_DAY, ON_DAY_SCRIPT } from '../support/fixed-day.js';
import { startServer } from '../support/served.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async baseURL({}, use) {
    const { url, stop } = await startServer([], ON_DAY);
    await use(url);
    await stop();
  },
});

test.use({
  viewport: TINY_WINDOW,
  serviceWorkers: 'block',
  permissions: ['clipboard-read', 'clipboard-write'],
});

function clumsyFlight(setup) {
  const { inputs, outcome } = fly(setup, makePilot({ noise: 1 }));
  return makeReplay(TRACT_RULES, setup, inputs, outcome.ticks);
}

test("the day's tube is flown against a rival's ghost, kept and posted; another tube is refused", async ({
  page,
  context,
  baseURL,
  clock: _,
}) => {
  const setup = setupFor(dealLevel(dailySeed(DAY)), DAILY_TIER);
  const post = (replay) =>
    fetch(`${baseURL}api/tract/leaderboard?name=Bo`, {
      method: 'POST',
      headers: { 'Gauntlet-Player': 'a'.repeat(32) },
      body: formatReplay(replay),
    });
  const tame = {
    ...setup,
    level: { ...setup.level, events: setup.level.events.filter(({ type }) => type !== 'hazard') },
  };
  expect((await post(clumsyFlight(tame))).status).toBe(422);
  const rival = clumsyFlight(setup);
  expect((await post({ ...rival, outcome: { ...rival.outcome, score: 99_999 } })).status).toBe(422);
  expect((await post(rival)).status).toBe(200);

  await context.addInitScript(ON_DAY_SCRIPT);
  await page.goto('#/tract/leaderboard');
  await page.getByRole('link', { name: /Race/ }).click();
  await expect(page.getByRole('dialog')).toContainText(`Racing the ghost of Bo`);
  const own = flownByKeys(setup);
  await launch(page);
  await flyByKeys(page, own, 20_000);
  await expect(page.getByRole('dialog')).toContainText(
    `You beat Bo by ${(own.outcome.score - rival.outcome.score).toLocaleString('en')}!`,
  );
  expect((await stored(page, 'replays.tract-best-daily')).hashes).toEqual(own.hashes);
  await pass(page, 1100, 1100);
  await page.getByRole('link', { name: 'Post score' }).click();
  await page.getByLabel('Your name').fill('Sam');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Sam is number 1 of 2');

  // The page deals the same tube as the server, or the kept flight would not be its best.
  await page.getByRole('link', { name: "Run today's course" }).click();
  await button(page, 'Watch your best').click();
  await flyByKeys(page, { inputs: [], ticks: own.ticks }, 50_000);
  await expect(page.getByRole('dialog')).toContainText(String(own.outcome.score));
  await pass(page, 1100, 1100);
  await button(page, 'Fly again').click();
  await launch(page);
  await flyByKeys(page, own, 50_000);
  await expect
    .poll(async () => (await stored(page, 'profile')).records['tract/daily'])
    .toMatchObject({ wins: 2, best: own.outcome.score });
});

test('a daily flight that is given up keeps its score, and is posted', async ({
  page,
  context,
  clock: _,
}) => {
  const own = flownByKeys(setupFor(dealLevel(dailySeed(DAY)), DAILY_TIER));
  const ticks = 1500;
  await context.addInitScript(ON_DAY_SCRIPT);
  await page.goto('#/tract/daily');
  await launch(page);
  await flyByKeys(page, { inputs: own.inputs.filter(([tick]) => tick < ticks), ticks }, 20_000);
  await page.keyboard.press('KeyP');
  await button(page, 'End and post').click();
  await expect(page.getByRole('dialog')).toContainText('with the score that it has');
  await button(page, 'End and post').press('Enter');
  await expect.poll(() => stored(page, 'replays.tract-best-daily')).toBeTruthy();
  const { outcome } = await stored(page, 'replays.tract-best-daily');
  expect([outcome.result, outcome.score > 0]).toEqual(['abandoned', true]);
  await pass(page, 1100, 1100);
  await page.getByRole('link', { name: 'Post score' }).click();
  await page.getByLabel('Your name').fill('Sam');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Sam is number 1 of 1');
  expect((await stored(page, 'profile')).records['tract/daily']).toMatchObject({
    wins: 0,
    best: outcome.score,
  });
});

test('a level is shared as a link, and a cut-off one says so', async ({ page }) => {
  const level = {
    ...JSON.parse(readFileSync('src/games/tract/levels/L5_colon.json', 'utf8')),
    id: 'mine',
    name: 'Mon côlon',
  };
  await page.goto('#/tract');
  const chooser = page.waitForEvent('filechooser');
  await page.locator('.tract-select > button').click();
  await (await chooser).setFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(level)),
  });
  await page.getByRole('button', { name: 'Share as a link' }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Mon côlon' })).toBeVisible();
});
