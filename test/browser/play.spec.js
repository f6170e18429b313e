import { readFileSync } from 'node:fs';
import { dailySeed } from '../../src/core/daily.ts';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import { replayOf } from '../../src/games/runner/rules/recording.ts';
import { scoreOf } from '../../src/games/runner/rules/run.ts';
import { saveBy } from '../support/browser-files.js';
import {
  atStartLine,
  bestReplay,
  crash,
  openRun,
  pass,
  pictureOf,
  planOf,
  play,
  SMALL_WINDOW,
  stored,
} from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { playGame } from '../support/runs.js';

test.use({ viewport: SMALL_WINDOW });
test.beforeEach(({ clock }) => clock);

const replayInNode = ({ setup, inputs }) => replayOf(playGame(setup, inputs));
const score = (page) => page.locator('.score');

test('a tier won by key presses pays its reward, and hashes as it does in Node', async ({ page }) => {
  const plan = planOf('journeyman', '7');
  await openRun(page, 'journeyman', '7');
  await expectAccessible(page);
  await play(page, plan);
  const card = page.getByRole('dialog', { name: 'Victory!' });
  await expect(card).toContainText('+1 Prestige Rank, +75% level XP');
  await expect(card).toContainText('Achievement: Gauntlet Journeyman');
  await expectAccessible(page);
  const saved = JSON.parse(readFileSync(await saveBy(page, 'Save replay'), 'utf8'));
  expect(saved.hashes).toEqual(replayInNode(plan).hashes);
  await expect(card).toContainText(/Keep playing to discover|Your next win earns XP in/);
  await pass(page, 1100, 1100);
  await card.locator('.primary', { hasText: 'Next: Master' }).press('Space');
  await expect(page.getByRole('heading', { name: 'Master' })).toBeAttached();
  await page.goto('/#/profile');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Standing' })).toContainText(/Prestige 2.*75 \/ 100 XP/);
  await page.getByRole('link', { name: 'Watch your best Journeyman run' }).click();
  await expect(page.getByText('Journeyman, seed 7. Your best run.')).toBeVisible();
});

for (const hertz of [30, 60, 144, 360]) {
  test(`${hertz} Hz gives the state hashes that Node does`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 240 });
    const plan = planOf('master', '3', { inputCount: 2 });
    await openRun(page, 'master', '3');
    await play(page, plan, { frameMs: 1000 / hertz });
    expect(plan.run.passed).toBeGreaterThan(0);
    expect((await bestReplay(page, 'master')).hashes).toEqual(replayInNode(plan).hashes);
  });
}

test('an Endless high score outlives the page, and a retry starts at once from nothing', async ({ page }) => {
  const plan = planOf('endless', '5', { inputCount: 6 });
  const best = scoreOf(plan.run);
  await openRun(page, 'endless', '5');
  await play(page, plan);
  await expect(page.getByRole('dialog')).toContainText(`= ${best}`);
  expect((await bestReplay(page, 'endless')).hashes).toEqual(replayInNode(plan).hashes);
  await page.keyboard.press('KeyR');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(score(page)).toHaveText('Score: 0');
  await crash(page);
  await expect(score(page)).toHaveText(`Score: ${scoreOf(planOf('endless', '5', { inputCount: 0 }).run)}`);
  await page.goto('/');
  await expect(
    page.getByRole('region', { name: 'Gauntlet Run' }).getByRole('link', { name: 'Endless' }),
  ).toContainText(`best ${best}`);
});

test('the daily course is that of the UTC date, and a retry in the freeze meets its ghost', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.Date = class extends Date {
      constructor() {
        super('2030-03-04T23:59:00Z');
      }
    };
  });
  const seed = dailySeed('2030-03-04');
  const { run } = planOf('daily', seed, { inputCount: 0 });
  const pictureAfterASecond = () => pass(page, 1000).then(() => pictureOf(page));
  await openRun(page, 'daily');
  await page.keyboard.press('Space');
  await pass(page, (run.tick + 2) * TICK_MS);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('KeyR');
  await expect(score(page)).toHaveText('Score: 0');
  expect((await stored(page, 'replays.ghost-daily')).setup.seed).toBe(seed);

  // With reduced motion nothing is random, so two runs look alike unless one has a ghost.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pictures = [];
  for (const hasGhost of [true, true, false]) {
    if (!hasGhost) {
      await page.evaluate(() =>
        ['ghost', 'best'].map((kept) => localStorage.removeItem(`gauntlet.replays.${kept}-daily`)),
      );
    }
    await page.reload();
    await atStartLine(page);
    await expect(page.getByText('The ghost of your best run')).toBeVisible({ visible: hasGhost });
    await page.keyboard.press('Space');
    pictures.push(await pictureAfterASecond());
  }
  expect(pictures[1]).toBe(pictures[0]);
  expect(pictures[2]).not.toBe(pictures[0]);
});

test('runs are talked through until a few are played and one has passed three traps', async ({ page }) => {
  await openRun(page, 'novice', '1');
  for (const run of [1, 2, 3]) {
    await page.keyboard.press('Space');
    await pass(page, 100);
    await expect(page.getByText('Jump on the light')).toBeAttached();
    await crash(page);
    await expect.poll(async () => (await stored(page, 'profile')).records['dino_run/novice'].plays).toBe(run);
  }
  await page.keyboard.press('Space');
  await pass(page, 100);
  await expect(page.getByText('Jump on the light')).toBeAttached();
  await crash(page);
  await openRun(page, 'novice', '2');
  await play(page, planOf('novice', '2', { inputCount: 3 }));
  await expect.poll(async () => (await stored(page, 'profile')).records['dino_run/novice'].best).toBe(3);
  await page.keyboard.press('KeyR');
  await pass(page, 100);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(page.getByText('Jump on the light')).toHaveCount(0);
});

test('"show me how" says what was wrong and plays the trap as it should have gone', async ({ page }) => {
  const { inputs, run } = planOf('novice', '1', { inputCount: 1 });
  await openRun(page, 'novice', '1');
  await play(page, { inputs: [[inputs[0][0] - 20, inputs[0][1]]], run });
  await expect(page.getByRole('dialog', { name: 'Defeated' })).toContainText(/You jumped \d+ ms too early\./);
  await expect(score(page)).toHaveText('Score: 0/15');
  await expectAccessible(page);
  await page.keyboard.press('KeyH');
  await expect(page.getByText(/The jump had \d+ ms of room/)).toBeVisible();
  await pass(page, 12_000);
  await expect(page.getByRole('button', { name: 'Watch again' })).toBeVisible();
  await expect(score(page)).toHaveText('Score: 1/15');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Defeated' })).toBeVisible();
});

test('a shared link deals the same course, whatever its seed holds', async ({ page, context }) => {
  const seed = '<b>é & #1</b>';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openRun(page, 'master', encodeURIComponent(seed));
  await page.keyboard.press('Space');
  await crash(page);
  await page.getByRole('button', { name: 'Share course' }).click();
  await expect(page.getByRole('button', { name: 'Link copied' })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await atStartLine(page);
  await page.keyboard.press('Space');
  await crash(page);
  expect((await bestReplay(page, 'master')).setup).toEqual(planOf('master', seed).setup);
});

test('a slowed game runs slower, and its record says so', async ({ page }) => {
  await page.goto('/#/settings');
  await page
    .getByRole('region', { name: 'Gauntlet Run', exact: true })
    .getByRole('group', { name: 'Game speed' })
    .getByRole('button', { name: '50%' })
    .click();
  await openRun(page, 'endless', '5');
  await page.keyboard.press('Space');
  await pass(page, 200 * TICK_MS);
  // 100 ticks at 0.12 columns each.
  await expect(score(page)).toHaveText('Score: 12');
  await crash(page);
  await page.goto('/#/profile');
  await expect(page.getByText(/^best \d+ at 50% speed$/)).toBeVisible();
});
