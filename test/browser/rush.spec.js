import { readFileSync } from 'node:fs';
import { dailySeed } from '../../src/core/daily.ts';
import { formatReplay } from '../../src/core/replay-file.ts';
import { LANES_CHALLENGE } from '../../src/games/lanes/cabinet.ts';
import { replayOf } from '../../src/games/lanes/rules/recording.ts';
import { dealSetup } from '../../src/games/lanes/rules/track.ts';
import { newProfile } from '../../src/progress/profile.ts';
import { formatProfile } from '../../src/progress/profile-file.ts';
import { settle } from '../../src/progress/settle.ts';
import { drop } from '../support/browser-files.js';
import { byKeys, bySwipes, openRush, runMoves } from '../support/browser-rush.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { expectFits } from '../support/fit.js';
import { plannedMoves, playGame } from '../support/lanes.js';

const NOVICE = dealSetup('novice', '7');
const MOVES = plannedMoves(NOVICE);
const WON = playGame(NOVICE, MOVES);
/** Past the last moment of a run, and the wait for late taps. */
const ENDING = 130;
const SMALL = { viewport: { width: 320, height: 420 } };

const button = (page, name) => page.getByRole('button', { name });
const card = (page, name) => page.getByRole('dialog', { name });
const score = async (page) => Number(await page.locator('.hud .score .pixel-text').textContent());

test.describe('upright', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a tier is won by swipes, which a first run teaches', async ({ page, clock }) => {
    await openRush(page, clock, 'novice?seed=7');
    const [swipe, hints] = [await bySwipes(page), new Set()];
    async function heed(move) {
      for (const text of await page.locator('.cue .pixel-text').allTextContents())
        hints.add(text.split(' ')[0]);
      await swipe(move);
    }
    await runMoves(clock, heed, MOVES, WON.run.tick + ENDING);
    await expect(card(page, 'Daylight!')).toContainText('Achievement');
    expect([...hints].sort()).toEqual(['Go', 'Jump', 'Slide']);
  });

  test('a swipe acts before the finger lifts, and a crash is explained, shown and run again', async ({
    page,
    clock,
  }) => {
    await openRush(page, clock, 'novice?seed=7');
    const swipe = await bySwipes(page);
    await swipe('jump', async () => {
      await clock.run(16);
      await expect(button(page, 'Pause')).toBeVisible();
    });

    await clock.run((playGame(NOVICE).run.tick + ENDING) * 16 + 3100, 96);
    await expect(card(page, /Crashed|pit/)).toContainText('That one needed');
    await expectFits(page, 'Rush: result', { settle: () => clock.run(32) });
    await expectAccessible(page);
    await button(page, 'Show me how').click();
    await expect(page.getByText(/The move had \d+ ms of room/)).toBeVisible();

    await page.waitForTimeout(600);
    await button(page, 'Retry').click();
    await clock.run(320);
    expect(await score(page)).toBe(2);
  });
});

test.describe('by keys', () => {
  test.use(SMALL);

  test("a tier is won, and its replay has Node's hashes", async ({ page, clock }) => {
    // A newcomer's run may wait for a move, and these are made by the clock.
    const win = { gameType: 'lanes', mode: 'master', result: 'win', score: 1, playedMs: 1 };
    const practised = formatProfile(settle(newProfile('1'), [LANES_CHALLENGE], win).profile);
    await page.addInitScript((text) => (localStorage['gauntlet.profile'] ??= text), practised);
    await openRush(page, clock, 'novice?seed=7');
    await runMoves(clock, byKeys(page), MOVES, WON.run.tick + ENDING);
    const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
    expect(readFileSync(await saved.path(), 'utf8')).toBe(formatReplay(replayOf(WON)));
    await page.goto('#/rush/novice?best');
    await expect(page.getByText('Novice, seed 7. Your best run.')).toBeVisible();
  });

  test('a daily run is posted, verified and raced', async ({ page, clock }) => {
    const daily = dealSetup('daily', dailySeed(new Date().toISOString().slice(0, 10)));
    await openRush(page, clock, 'daily');
    const moves = plannedMoves(daily, 120);
    const { run } = playGame(daily, moves);
    await runMoves(clock, byKeys(page), moves, run.tick + ENDING);
    await page.getByRole('link', { name: 'Post score' }).click();
    await page.getByRole('textbox').fill('Ada');
    await button(page, /^Post/).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Ada' })).toContainText(
      `${Math.floor(run.distance)} m`,
    );
    await page.getByRole('link', { name: /Race/ }).click();
    await expect(page.getByText(/Racing the ghost of Ada/)).toBeVisible();
  });

  test('a lost context pauses the run, which goes on once it is back', async ({ page, clock }) => {
    await openRush(page, clock, 'endless?seed=7');
    await runMoves(clock, byKeys(page), {}, 20);
    const context = await page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    const change = (call, event) =>
      context.evaluate(
        (extension, [call, event]) =>
          new Promise((done) => {
            document.querySelector('canvas').addEventListener(event, () => setTimeout(done));
            extension[call]();
          }),
        [call, event],
      );
    await change('loseContext', 'webglcontextlost');
    await clock.run(2000, 96);
    await expect(card(page, 'Paused')).toBeVisible();
    expect(await score(page)).toBeLessThan(5);
    await change('restoreContext', 'webglcontextrestored');
    await button(page, 'Resume').click();
    await clock.run(960, 96);
    expect(await score(page)).toBeGreaterThan(9);
  });

  test('an altered replay, a bad link and a browser with no WebGL each get a sentence', async ({ page }) => {
    const replay = replayOf(playGame(NOVICE));
    await page.goto('#/rush/sideways');
    await expect(page.getByText(/Gauntlet Rush has no .*sideways/)).toBeVisible();
    await drop(page, 'a.json', formatReplay({ ...replay, outcome: { ...replay.outcome, score: 9999 } }));
    await expect(page.getByText(/^a\.json .*outcome/)).toBeVisible();
    await page.evaluate(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
    await page.goto('#/rush/novice');
    await expect(page.getByRole('alert').filter({ hasText: 'needs WebGL 2' })).toBeVisible();
  });
});
