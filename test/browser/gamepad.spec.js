import { DUCK, JUMP, STAND } from '../../src/games/runner/rules/body.ts';
import { plugIn, push } from '../support/browser-gamepad.js';
import { atStartLine, bestReplay, crash, pass } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';

// The standard mapping.
const [A, B, SELECT, START, UP, DOWN, RIGHT] = [0, 1, 8, 9, 12, 13, 15];

test.beforeEach(async ({ page, clock }) => {
  await page.goto('/');
  await expect(page.getByText('A challenge awaits')).toBeVisible();
  await plugIn(page);
  await clock.run(16);
});

async function tilt(page, ...axes) {
  for (const position of [axes, [0, 0]]) {
    await page.evaluate((to) => Object.assign(window.pad.axes, to), position);
    await pass(page, 48);
  }
}

test('a gamepad chooses a tier, plays, pauses, retries and leaves', async ({ page }) => {
  await push(page, DOWN);
  await expect(page.getByRole('link', { name: 'Novice' }).first()).toBeFocused();
  await expect(page.getByRole('link', { name: 'Novice' }).first()).toHaveCSS('outline-style', 'solid');
  await push(page, A);
  await atStartLine(page);
  await expect(page.locator('.for-pad')).toBeVisible();
  await push(page, A, B, START);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await push(page, A);
  await tilt(page, 0, 1);
  await push(page, A);
  await crash(page);
  const { inputs } = await bestReplay(page, 'novice');
  expect(inputs.map(([, input]) => input)).toEqual([DUCK, STAND, DUCK, STAND, JUMP]);
  await push(page, A);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await crash(page);
  await push(page, RIGHT, RIGHT, A);
  await atStartLine(page);
  await push(page, SELECT);
  await expect(page.getByText('A challenge awaits')).toBeVisible();
});

test('a gamepad changes a setting and goes back', async ({ page }) => {
  await push(page, DOWN, UP, UP);
  const settings = page.getByRole('link', { name: 'Settings' });
  for (let step = 0; step < 8 && !(await settings.evaluate((link) => link.matches(':focus'))); step++)
    await tilt(page, 1, 0);
  await push(page, A);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await push(page, DOWN, RIGHT, A);
  await expect(
    page.getByRole('group', { name: 'Sound' }).getByRole('button', { name: 'Off' }),
  ).toHaveAttribute('aria-pressed', 'true');
  await push(page, B);
  await expect(page.getByText('A challenge awaits')).toBeVisible();
});
