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
