// Matching and ordering on a pupil's phone, and in the report.
import { expect } from '../support/browser-test.js';
import { button, hostPage, started, test } from '../support/summit-pages.js';

const ORDER = ['egg', 'larva', 'pupa'];
const ORDERING = { kind: 'ordering', text: 'Youngest first', options: ORDER, correct: ORDER };
const MATCHING = {
  kind: 'matching',
  text: 'Sort them',
  prompts: ['whale', 'trout', 'bat'],
  options: ['mammal', 'fish', 'bird'],
  correct: ['mammal', 'fish', 'mammal'],
};

/** Tabs to a button, and presses it. */
async function pressByKeys(page, name) {
  const target = page.getByRole('button', { name });
  while (!(await target.evaluate((it) => it === document.activeElement))) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
}

test('an order is tapped, mended and kept through a reload, or given by keys', async ({ school }) => {
  const { phone } = await started(school, ['Ada'], {}, [ORDERING]);
  for (const name of ['pupa', 'egg']) await button(phone, name).tap();
  await button(phone, '1 pupa').tap();
  await phone.reload();
  await expect(button(phone, '1 egg')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(phone, '2 to go')).toBeDisabled();
  for (const name of ['larva', 'pupa', 'Answer']) await button(phone, name).tap();
  await expect(phone.getByText('Right!')).toBeAttached();

  await pressByKeys(phone, 'Continue');
  for (const name of ['egg', 'pupa', 'larva', 'Answer']) await pressByKeys(phone, name);
  await expect(phone.locator('.arrangement li')).toHaveText([
    '1egg',
    '2larvaYou saidpupa',
    '3pupaYou saidlarva',
  ]);
});

test('pairs are matched by touch or by keys, and the report gives the key', async ({ school }) => {
  const { phone, id } = await started(school, ['Ada'], {}, [MATCHING]);
  for (const name of ['mammal', 'fish', 'bird']) await button(phone, name).tap();
  await phone.reload();
  await button(phone, 'bat matched with bird').tap();
  for (const name of ['mammal', 'Answer']) await button(phone, name).tap();
  await expect(phone.getByText('Right!')).toBeAttached();

  await pressByKeys(phone, 'Continue');
  for (const name of ['trout', /^fish/, /^mammal/, /^bird/, 'Answer']) await pressByKeys(phone, name);
  await expect(phone.locator('.arrangement li')).toHaveText([
    'whalemammalYou saidbird',
    'troutfish',
    'batmammal',
  ]);

  const host = await hostPage(school);
  await host.evaluate((hash) => (location.hash = hash), `#/report/${id}`);
  await expect(host.getByRole('row', { name: /Sort them/ })).toContainText(
    'whale → mammaltrout → fishbat → mammal',
  );
});
