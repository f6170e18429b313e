import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../support/browser-test.js';

test('each menu passes axe', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Gauntlet Run' })).toBeVisible();
  await expectAccessible(page);
  for (const name of ['Profile', 'Achievements', 'Settings']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
    await expectAccessible(page);
  }
});

test('declining a challenge asks first, and leaves its tiers as practice', async ({ page }) => {
  await page.goto('/');
  const game = page.getByRole('region', { name: 'Gauntlet Run' });
  await game.getByRole('button', { name: 'Decline' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(game).toContainText('A challenge awaits');
  await game.getByRole('button', { name: 'Decline' }).click();
  await page.getByRole('button', { name: 'Decline it' }).click();
  await game.getByRole('link', { name: 'Novice' }).click();
  await expect(page.locator('.start')).toContainText('Practice: coins, but no XP.');
});

test('a malformed link leads to the board, and says what is wrong with it', async ({ page }) => {
  for (const [fragment, cause] of [
    ['/nowhere', 'there is no page called "nowhere"'],
    ['/run/novice/more', 'there is no page called "run/novice/more"'],
    ['/run/hard', 'Gauntlet Run has no mode called "hard"'],
    ['/run/novice?seed=%E0%A4%A', 'it is cut off or garbled'],
    [`/run/novice?seed=${'7'.repeat(3000)}`, 'it is longer than 2000 characters'],
  ]) {
    await page.goto(`/#${fragment}`);
    await expect(page.getByRole('alert')).toHaveText(`That link does not work: ${cause}.`);
    await expect(page.getByRole('region', { name: 'Gauntlet Run' })).toBeVisible();
  }
});

test("a phone's first screen names all five games, and each name leads to its game", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/');
  const names = page.getByRole('region', { name: 'Games' }).getByRole('button');
  await expect(names).toHaveText(['Gauntlet Run', 'Maze Duel', 'Tract', 'Gauntlet Rush', 'Summit']);
  await expect(names.last()).toBeInViewport();
  await names.last().click();
  await expect(page.getByRole('link', { name: 'Join a class' })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Summit' })).toBeInViewport();
});

test.describe('on a German device', () => {
  test.use({ locale: 'de-DE' });

  test('numbers and dates follow it, and the log shows old sentences beside codes', async ({ page }) => {
    const profile = JSON.parse(readFileSync('test/fixtures/format-2/profile.json', 'utf8'));
    profile.records['dino_run/daily'].best = 12345;
    profile.log.at(-1).text = '> Stored in other words.';
    await page.addInitScript(
      (text) => localStorage.setItem('gauntlet.profile', text),
      JSON.stringify(profile),
    );
    await page.goto('/#/profile');
    for (const words of [
      'Rekord 12.345',
      '01.03.2026',
      '> Achievement unlocked: Gauntlet Apprentice',
      '(Training)',
    ]) {
      await expect(page.getByRole('main')).toContainText(words);
    }
    await expect(page.getByRole('main')).not.toContainText('other words');
  });
});
