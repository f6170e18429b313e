import { checkLevel } from '../../src/games/tract/levels/check.ts';
import { paceOf } from '../../src/games/tract/levels/pace.ts';
import { drop, storageOf } from '../support/browser-files.js';
import { pass } from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { launch, placeOf, TINY_WINDOW } from '../support/browser-tract.js';
import { edited, FIXTURE_TEXT } from '../support/tract-levels.js';

test.use({ viewport: TINY_WINDOW });
test.beforeEach(async ({ page, clock: _ }) => {
  await page.goto('/');
  await expect(page.getByRole('navigation')).toBeVisible();
});

const region = (page, name) => page.getByRole('region', { name });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a dropped level shows what Node finds, and is flown from a beat or by the autopilot', async ({
  page,
}) => {
  const { level, figures } = checkLevel(FIXTURE_TEXT);
  await drop(page, 'mine.json', FIXTURE_TEXT);
  await expect(region(page, 'Findings')).toContainText('It keeps every law');
  await expect(region(page, 'Figures')).toContainText(`Kill budget${figures.killBudget}`);
  await expect(
    page.getByRole('img', { name: `Pressure by beat: ${paceOf(level).pressure.join(', ')}` }),
  ).toBeVisible();
  await expect(
    page.getByRole('img', { name: `${figures.minClearance} at s ${figures.tightestAt}` }),
  ).toBeVisible();
  await expect(button(page, 'Fly it')).toBeFocused();

  await button(page, 'Fly from Loop').click();
  await launch(page);
  await pass(page, 600, 100);
  expect((await placeOf(page)).s).toBeGreaterThan(300);

  await drop(page, 'mine.json', FIXTURE_TEXT);
  await button(page, 'Autopilot').click();
  await expect(page.getByRole('img', { name: 'The ship in the tract' })).toBeVisible();
  await pass(page, 600, 100);
  await expect(page.locator('.tract-pilot')).toHaveText('Autopilot');
  const { s } = await placeOf(page);
  expect(s > 0 && s < 30).toBe(true);
});

test('a level in UTF-16 is known for one on the board', async ({ page }) => {
  await drop(page, 'notepad.json', [...Buffer.from(`\ufeff${FIXTURE_TEXT}`, 'utf16le')]);
  await expect(region(page, 'Findings')).toContainText('It keeps every law');
});

test('bad files get findings, as text, and harm nothing', async ({ page }) => {
  const before = await storageOf(page);
  const markup = '<img src=x onerror=alert(1)>';
  await page.setViewportSize({ width: 320, height: 568 });
  await drop(
    page,
    'narrow.json',
    edited((level) => Object.assign(level.segments[0], { name: markup, radius: 3 })),
  );
  await expect(region(page, 'Findings')).toContainText(`segments[0] "${markup}" at s 0: the free radius is`);
  await expect(page.locator('main img')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  for (const [text, sentence] of [
    [FIXTURE_TEXT.replace('"schema": 1,', '"schema": 1'), 'line 4, column 3: the JSON is broken'],
    [edited((level) => (level.events[6].rho = 1.5)), 'events[6] at s 420: rho is 1.5'],
    [FIXTURE_TEXT.padEnd(600_000), 'larger than the 0.5 MB'],
  ]) {
    await drop(page, 'bad.json', text);
    await expect(region(page, 'Findings')).toContainText(sentence);
    await expect(button(page, 'Fly it')).toHaveCount(0);
  }
  expect(await storageOf(page)).toEqual(before);
  await button(page, 'Back').click();
  await expect(page).toHaveURL(/#\/tract/);
  await expect(region(page, 'Findings')).toHaveCount(0);
});
