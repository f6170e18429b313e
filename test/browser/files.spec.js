import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { formatReplay } from '../../src/core/replay-file.ts';
import { replayOf } from '../../src/games/runner/rules/recording.ts';
import { drop, fixture, saveBy, storageOf } from '../support/browser-files.js';
import { crash, openRun, pass, SMALL_WINDOW, stored } from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { plannedGame } from '../support/runs.js';

test.use({ viewport: SMALL_WINDOW });
test.beforeEach(({ clock }) => clock);

const [PROFILE, REPLAY] = [fixture('profile'), fixture('replay-master')];
const changed = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

async function openWith(page, entries) {
  await page.goto('/');
  await page.evaluate((items) => Object.assign(localStorage, items), entries);
  await page.reload();
}

async function loseARun(page) {
  await openRun(page, 'novice', '1');
  await page.keyboard.press('Space');
  await crash(page);
}

test('replays made in Node play to the same hashes when they are dropped on the page', async ({ page }) => {
  const fresh = ['novice', 'apprentice', 'journeyman', 'master', 'endless'].map((mode) =>
    formatReplay(replayOf(plannedGame(mode, 'both', 5000))),
  );
  await page.goto('/');
  for (const text of [...fresh, fixture('replay-endless'), REPLAY]) {
    await drop(page, 'run.json', text);
    await expect(
      page.getByText(`Verified: it plays to hash ${JSON.parse(text).hashes.at(-1)}.`),
    ).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Faster' }).click();
  await pass(page, 30_000);
  await expect(page.getByRole('button', { name: 'Watch again' })).toBeVisible();
  await expect(page.locator('.score')).toContainText(`Score: ${JSON.parse(REPLAY).outcome.score}/`);
  await page.goBack();
  await expect(page.getByText('A challenge awaits')).toBeVisible();
});

test('a profile goes from the command to the browser, and back', async ({ page }, { outputDir }) => {
  const gauntlet = (home, ...args) =>
    execFileSync(process.execPath, ['dist/cli/gauntlet.js', 'profile', ...args], {
      env: { ...process.env, GAUNTLET_HOME: `${outputDir}/${home}` },
    });
  mkdirSync(outputDir, { recursive: true });
  gauntlet('first', 'import', 'test/fixtures/format-1/profile.json');
  gauntlet('first', 'export', `${outputDir}/exported.json`);
  await page.goto('/#/profile');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Import profile' }).click(),
  ]);
  await chooser.setFiles(`${outputDir}/exported.json`);
  await expect(page.getByRole('dialog', { name: 'Import' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Replace it' }).click();
  await expect(page.getByRole('alert')).toHaveText(`Imported a level ${JSON.parse(PROFILE).level} profile.`);
  await expectAccessible(page);
  await page.reload();
  gauntlet('second', 'import', await saveBy(page, 'Export profile'));
  expect(JSON.parse(gauntlet('second', 'export'))).toEqual({ ...JSON.parse(PROFILE), version: 2 });
});

const RUNS = ['best-apprentice', 'best-daily', 'ghost-daily', 'maze-novice'];
const RELEASED_STORAGE = Object.fromEntries([
  ['gauntlet.profile', fixture('home/profile')],
  ...RUNS.map((name) => [`gauntlet.replays.${name}`, fixture(`home/replays/${name}`)]),
]);

test('every tab shows the one profile, whose best runs leave and come back with it', async ({
  page,
  context,
}) => {
  await openWith(page, RELEASED_STORAGE);
  await page.goto('/#/profile');
  const watchLinks = page.getByRole('link', { name: 'Watch' });
  await expect(watchLinks).toHaveCount(3);
  const other = await context.newPage();
  await other.goto('/#/settings');
  await other.getByRole('group', { name: 'Sound' }).getByRole('button', { name: 'Off' }).click();
  await expect.poll(async () => (await stored(page, 'profile')).settings).toEqual({ 'web.sound': false });
  const exported = JSON.parse(readFileSync(await saveBy(page, 'Export profile'), 'utf8'));
  expect([exported.settings, Object.keys(exported.bestRuns).sort()]).toEqual([{ 'web.sound': false }, RUNS]);

  await drop(page, 'third.json', changed(PROFILE, { level: 9 }));
  await expect(page.getByRole('dialog')).toContainText('your profile (level 2, prestige 1)');
  await drop(other, 'second.json', PROFILE);
  await other.getByRole('button', { name: 'Replace it' }).click();
  await expect(page.getByRole('dialog')).toContainText('your profile (level 2, prestige 3)');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(watchLinks).toHaveCount(0);

  await page.getByRole('button', { name: 'Restore' }).click();
  await page.getByRole('button', { name: 'Replace it' }).click();
  await expect(page.getByRole('alert')).toHaveText('Restored a level 2 profile.');
  await expect(page.getByRole('list', { name: 'Replaced profiles' }).getByRole('listitem')).toHaveText([
    /level 2, prestige 3/,
  ]);
  await expect(other.getByRole('group', { name: 'Sound' }).getByRole('button', { pressed: true })).toHaveText(
    'Off',
  );
  await page.getByRole('link', { name: 'Watch your best Apprentice run' }).click();
  await expect(page.getByText('Your best run.')).toBeVisible();
});

test('a file is told by its format field, whatever its players are called', async ({ page }) => {
  await page.goto('/');
  const match = JSON.parse(fixture('match'));
  match.players[0].name = 'gauntlet-profile';
  await drop(page, 'match.json', JSON.stringify(match));
  await expect(page).toHaveTitle('Replay · Gauntlet');
  await drop(page, 'other.json', '{"name":"gauntlet-profile","also":"gauntlet-match"}');
  await expect(page.getByRole('alert')).toHaveText('other.json is not a Gauntlet profile or replay.');
});

test('a bad file gets one sentence that names it and the cause, and what was stored stays', async ({
  page,
}) => {
  await openWith(page, { 'gauntlet.profile': PROFILE });
  const before = await storageOf(page);
  const files = [
    ['', /is not a Gauntlet profile or replay/],
    ['{"name":"other"}', /is not a Gauntlet profile or replay/],
    [' '.repeat(4_000_001), /is larger than/],
    [PROFILE.slice(0, 200), /is cut off/],
    [changed(PROFILE, { level: -1 }), /is damaged: "level"/],
    [changed(PROFILE, { version: 3 }), /comes from a newer Gauntlet/],
    [REPLAY.slice(0, 200), /is cut off/],
    [changed(REPLAY, { setup: {} }), /is damaged: "setup/],
    [changed(REPLAY, { inputs: [] }), /has been altered/],
    [changed(REPLAY, { game: '<b>chess</b>' }), /is a replay of "<b>chess<\/b>"/],
    [changed(REPLAY, { version: 2 }), /comes from a newer Gauntlet/],
    [changed(REPLAY, { rulesVersion: 99 }), /comes from a newer Gauntlet/],
  ];
  for (const [index, [text, cause]] of files.entries()) {
    await drop(page, `${index}.json`, text);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`^${index}\\.json ${cause.source}.*\\.$`));
  }
  expect(await storageOf(page)).toEqual(before);
});

test('a damaged stored profile is set aside, and its backup used', async ({ page }) => {
  await openWith(page, { 'gauntlet.profile': '{"cut', 'gauntlet.profile.backup': PROFILE });
  await expect(page.getByRole('alert')).toHaveText(/^The saved profile is cut off.*the backup is used\.$/);
  expect(await stored(page, 'profile')).toEqual({ ...JSON.parse(PROFILE), version: 2 });
  expect(Object.values(await storageOf(page))).toContain('{"cut');
});

test('a stored profile from a newer release is left untouched while play goes on', async ({ page }) => {
  const newer = changed(PROFILE, { version: 3 });
  await openWith(page, { 'gauntlet.profile': newer });
  await expect(page.getByRole('alert')).toContainText('comes from a newer Gauntlet');
  await loseARun(page);
  await expect(page.getByRole('dialog')).toContainText('This result is not saved.');
  expect((await storageOf(page))['gauntlet.profile']).toBe(newer);
});

const STORAGE_FAULTS = {
  full: () => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  },
};

for (const [state, spoil] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${state}, play goes on and says that scores are not saved`, async ({ page }) => {
    await page.addInitScript(spoil);
    await loseARun(page);
    await expect(page.getByRole('alert')).toContainText('scores are not saved');
    await expect(page.getByRole('dialog')).toContainText('This result is not saved.');
    await page.keyboard.press('KeyR');
    await expect(page.getByRole('alert')).toBeHidden();
    await crash(page);
    await page.getByRole('link', { name: 'Games', exact: true }).click();
    await expect(page.getByRole('link', { name: 'Novice' }).first()).toContainText('won 0 of 2');
  });
}
