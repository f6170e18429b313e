import { DUCK, JUMP, STAND } from '../../src/games/runner/rules/body.ts';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import {
  bestReplay,
  crash,
  openRun,
  pass,
  pictureOf,
  planOf,
  SMALL_WINDOW,
  stored,
} from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';

test.use({ viewport: SMALL_WINDOW });
test.beforeEach(({ clock }) => clock);

const isRunning = (page) => expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();

async function inputsOfRun(page) {
  await crash(page);
  return (await bestReplay(page, 'novice')).inputs.map(([, input]) => input);
}

// Playwright keeps its pages visible and focused, so the browser's own events are sent for it.
const INTERRUPTIONS = {
  'a hidden tab': () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
  'lost focus': () => dispatchEvent(new Event('blur')),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} in the middle of a duck pauses, and the key does not stick`, async ({ page }) => {
    await openRun(page, 'novice', '1');
    await page.keyboard.press('Space');
    await page.keyboard.down('ArrowDown');
    await pass(page, 200);
    await page.evaluate(interrupt);
    await pass(page, 100);
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    const paused = await pictureOf(page);
    await pass(page, 10_000);
    expect(await pictureOf(page)).toBe(paused);
    await page.keyboard.press('Space');
    await pass(page, 100);
    expect(await inputsOfRun(page)).toEqual([DUCK, STAND]);
  });
}

for (const [layout, labels] of Object.entries({
  AZERTY: { KeyW: 'z', KeyS: 's' },
  Dvorak: { KeyW: ',', KeyS: 'o' },
})) {
  const expectLabels = (page) =>
    expect(page.locator('.for-keys kbd')).toContainText([
      labels.KeyW.toUpperCase(),
      labels.KeyS.toUpperCase(),
    ]);

  test(`${layout}: labels follow the layout that the browser tells`, async ({ page }) => {
    await page.addInitScript((map) => {
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(map));
    }, labels);
    await openRun(page, 'novice', '1');
    await expectLabels(page);
  });

  test(`${layout}: keys go by position, and labels are learnt where the browser tells nothing`, async ({
    page,
    context,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.keyboard);
    const session = await context.newCDPSession(page);
    async function press(code, key) {
      for (const type of ['keyDown', 'keyUp']) {
        await session.send('Input.dispatchKeyEvent', { type, code, key });
        await pass(page, 500);
      }
    }
    await openRun(page, 'novice', '1');
    await press('Comma', 'w');
    await expect(page.getByText('Jump to start')).toBeAttached();
    for (const code of ['KeyW', 'KeyS', 'KeyW']) await press(code, labels[code]);
    expect(await inputsOfRun(page)).toEqual([DUCK, STAND, JUMP]);
    await page.getByRole('button', { name: 'New course' }).click();
    await expectLabels(page);
  });
}

test('a remapped key is remembered, plays and retries, and the old one does nothing', async ({ page }) => {
  await page.goto('/#/settings');
  const keys = page.getByRole('region', { name: 'Gauntlet Run keys' });
  await keys.getByRole('button', { name: 'Change for Jump' }).click();
  await page.keyboard.press('KeyJ');
  await keys.getByRole('button', { name: 'Change for Duck' }).click();
  await page.keyboard.press('KeyJ');
  await expect(page.getByRole('alert')).toHaveText('J is the only key for Jump, so change that one first.');
  await stored(page, 'profile');
  await page.reload();
  await openRun(page, 'novice', '1');
  await expect(page.locator('.for-keys kbd').first()).toHaveText('J');
  for (const key of ['KeyJ', 'Space', 'KeyJ']) {
    await page.keyboard.press(key);
    await pass(page, 1000);
  }
  expect(await inputsOfRun(page)).toEqual([JUMP]);
  await page.keyboard.press('KeyJ');
  await isRunning(page);
});

test("the browser's shortcuts are left to it", async ({ page }) => {
  await openRun(page, 'novice', '1');
  await page.keyboard.press('Space');
  const taken = await page.evaluateHandle(() => {
    const codes = [];
    addEventListener('keydown', (event) => {
      if (event.defaultPrevented) codes.push(event.code);
      event.preventDefault();
    });
    return codes;
  });
  for (const key of ['Control+KeyS', 'Control+KeyP', 'Meta+KeyR', 'Alt+ArrowUp', 'F5', 'Tab', 'Space'])
    await page.keyboard.press(key);
  expect(await taken.jsonValue()).toEqual(['Space']);
  expect(await inputsOfRun(page)).toEqual([JUMP]);
});

test('no button keeps Space or Enter from the game', async ({ page }) => {
  const sound = page.getByRole('button', { name: 'Sound' });
  await openRun(page, 'novice', '1');
  await sound.focus();
  await page.keyboard.press('Space');
  await pass(page, 100);
  await page.keyboard.press('Enter');
  await expect(sound).toHaveAttribute('aria-pressed', 'true');
  await sound.click();
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  expect(await inputsOfRun(page)).toEqual([JUMP]);
  await sound.click();
  await page.keyboard.press('Space');
  await isRunning(page);
  await expect(sound).toHaveAttribute('aria-pressed', 'true');
});

test('a jump held or pressed just after a crash leaves the result up', async ({ page }) => {
  const { run } = planOf('novice', '1', { inputCount: 0 });
  await openRun(page, 'novice', '1');
  await page.keyboard.press('Space');
  await pass(page, (run.tick + 12) * TICK_MS);
  await page.keyboard.down('Space');
  await pass(page, 2000);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(page.getByRole('dialog', { name: 'Defeated' })).toBeVisible();
});

test('Escape asks before it forfeits, and then leads back to the board', async ({ page }) => {
  await openRun(page, 'novice', '1');
  await page.keyboard.press('Space');
  await pass(page, 100);
  await page.keyboard.press('Escape');
  await pass(page, 0);
  await expect(page.getByRole('dialog')).toContainText('Press Esc again to forfeit');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await pass(page, 1000);
  await expect(page.getByRole('dialog')).toContainText('You retreat from the Gauntlet Run.');
  await page.keyboard.press('Escape');
  await expect(page.getByText('A challenge awaits')).toBeVisible();
});
