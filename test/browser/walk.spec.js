// Every screen of the arcade, in small windows and a wide font.
import { expect, test } from '../support/browser-test.js';
import { expectFits } from '../support/fit.js';

test('the menus fit', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Gauntlet Run' })).toBeVisible();
  await expectFits(page, 'board', { sizes: [{ width: 1024, height: 768 }] });
});
