import { dealMaze } from '../../src/games/maze/rules/deal.ts';
import { COOLDOWN_MS, COUNTDOWN_MS, SPRINT } from '../../src/games/maze/rules/locked.ts';
import { ARROWS, fixSeed, inRace, race, SEED } from '../support/browser-maze.js';
import { pass, SMALL_WINDOW, stored } from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { expectFits } from '../support/fit.js';
import { routeBetween } from '../support/maze-routes.js';
import { KEYS, openGauntlet } from '../support/terminal.js';

test.use({ viewport: SMALL_WINDOW, serviceWorkers: 'block' });

const MAZE = dealMaze(SEED, SPRINT);
const [{ start, key, exit }] = MAZE.players;

async function walk(page, from, to) {
  for (const direction of routeBetween(MAZE, from, to)) {
    await page.keyboard.press(ARROWS[direction]);
    await page.evaluate((ms) => window.clock.skip(ms), COOLDOWN_MS + 1);
  }
}

test('a newcomer is offered a Sprint first, and wins it in two rounds', async ({ page, clock: _ }) => {
  await fixSeed(page);
  await page.goto('/');
  await page.getByRole('region', { name: 'Maze Duel' }).getByRole('link').first().click();
  await expectFits(page, 'sprint-start', { inView: '.dialog .primary' });
  await expectAccessible(page);
  await page.setViewportSize(SMALL_WINDOW);
  await page.getByRole('button', { name: 'Light the torch' }).click();
  for (const round of [1, 2]) {
    await pass(page, COUNTDOWN_MS + (round - 1) * SPRINT.breakMs + 10, 1000);
    await inRace(page);
    await expect(race(page)).toContainText(new RegExp(`${round - 1}-0.*Take the flame.*Rival: no key yet`));
    await walk(page, start, MAZE.artifacts[0]);
    await expect(race(page).getByRole('status')).toContainText('The flame is yours!');
    await walk(page, MAZE.artifacts[0], key);
    await walk(page, key, exit);
    await pass(page, 300);
    await expect(page.getByRole('dialog', { name: round === 1 ? 'Round won!' : 'Victory!' })).toContainText(
      `${round}-0`,
    );
  }
  await expect(page.getByRole('dialog')).toContainText(/Mission done: Take the flame.*Fair play/);
  expect((await stored(page, 'profile')).records).toMatchObject({
    'maze_duel/sprint': { plays: 1, wins: 1 },
  });
});

test("a browser's Sprint is joined from a terminal by its code alone", async ({ page, server }, {
  outputDir,
}) => {
  await page.goto('#/maze/sprint');
  await page.getByRole('link', { name: 'Play a friend' }).click();
  await page.getByRole('button', { name: 'Open a room' }).click();
  const code = (await page.locator('.invitation code').textContent()).slice(-6);
  const terminal = openGauntlet(outputDir, ['maze', '--server', server.url, '--join', code]);
  try {
    await terminal.until(/Rounds 0-0.*Take the flame.*Rival: no key yet/);
    await inRace(page);
    await page.reload();
    await expect(race(page)).toContainText('Take the flame');
    await terminal.press(KEYS.escape, 'again to resign');
    await terminal.press(KEYS.escape, 'Defeated 0-1');
    await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText('Fair play');
  } finally {
    terminal.send('\x03');
    await terminal.exited;
  }
});
