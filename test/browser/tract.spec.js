import { readFileSync } from 'node:fs';
import { findMismatch } from '../../src/core/replay.ts';
import { formatReplay } from '../../src/core/replay-file.ts';
import { LEVELS } from '../../src/games/tract/levels/registry.ts';
import { medalsOf } from '../../src/games/tract/rules/medals.ts';
import { TRACT_RULES } from '../../src/games/tract/rules/run.ts';
import { setupFor } from '../../src/games/tract/rules/setup.ts';
import { makeWorld } from '../../src/games/tract/rules/world.ts';
import { newProfile } from '../../src/progress/profile.ts';
import { formatProfile } from '../../src/progress/profile-file.ts';
import { drop, saveBy, storageOf } from '../support/browser-files.js';
import { pass, stored } from '../support/browser-runner.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { button, flownByKeys, flyByKeys, launch, placeOf, TINY_WINDOW } from '../support/browser-tract.js';

test.use({ viewport: TINY_WINDOW, serviceWorkers: 'block' });
test.beforeEach(({ clock }) => clock);

const [MOUTH, ESOPHAGUS] = LEVELS;
const savedReplay = async (page) => JSON.parse(readFileSync(await saveBy(page, 'Save replay'), 'utf8'));

test('each level boots from its link, in the query or the fragment', async ({ page }) => {
  for (const [index, level] of LEVELS.entries()) {
    const query = `?lvl=${level.id}&s=900&dbg=1&fly=1`;
    await page.goto(index === 0 ? `/${query}` : `/#/tract/master${query}`);
    const { starts } = makeWorld(level.segments);
    const { name } = level.segments[starts.findLastIndex((start) => start <= 900)];
    await expect(async () => {
      await pass(page, 0);
      expect(await page.locator('.tract-track').allTextContents()).toEqual([name]);
    }).toPass();
    await pass(page, 600, 100);
    expect((await placeOf(page)).s).toBeGreaterThan(900);
    await expect(page.locator('.tract-figures')).toContainText(/draw calls [1-9]/);
  }
});

test('a bad link leads to the map, and says what is wrong', async ({ page }) => {
  for (const [query, cause] of [
    ['lvl=L9', 'there is no level called "L9"; choose from L1_mouth, L2_esophagus'],
    ['s=10', 'it needs a level as lvl'],
    ['lvl=L2_esophagus&s=-1', 's must be a number from 0 to 3600 in L2_esophagus, not "-1"'],
    ['lvl=L2_esophagus&s=3601', 'not "3601"'],
    ['lvl=L2_esophagus&fly=yes', 'fly must be 1 or 0, not "yes"'],
  ]) {
    await page.goto(`/#/tract?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('link', { name: MOUTH.name })).toBeVisible();
  }
});

test('a clear pays, saves its medals and opens the next level, past menus that pass axe', async ({
  page,
}) => {
  const replay = flownByKeys(setupFor(MOUTH, 'novice'));
  const profile = formatProfile({ ...newProfile('1'), waiting: ['tract'] });
  await page.addInitScript((text) => (localStorage['gauntlet.profile'] ??= text), profile);
  await page.goto('/#/tract');
  await expect(page.getByRole('link', { name: MOUTH.name })).toBeVisible();
  await expect(page.getByRole('link', { name: ESOPHAGUS.name })).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: MOUTH.name }).click();
  await expect(page.getByRole('dialog')).toContainText('Win: +50% level XP');
  await expectAccessible(page);
  await launch(page);
  await flyByKeys(page, replay, 20_000);
  await expect.poll(async () => (await stored(page, 'profile')).xp).toBe(50);
  await pass(page, 0);
  await expect(page.getByRole('dialog', { name: 'Cleared' })).toContainText('Achievement: Down the Hatch');
  await expectAccessible(page);
  expect((await savedReplay(page)).hashes).toEqual(replay.hashes);
  const { levels, waiting } = await stored(page, 'profile');
  expect(waiting).not.toContain('tract');
  expect(levels['tract/novice/L1_mouth']).toMatchObject({
    score: { value: replay.outcome.score, pace: 100 },
    medals: medalsOf(MOUTH, replay.outcome),
  });
  await button(page, 'Next level').click();
  await pass(page, 0);
  await expect(page.getByRole('dialog', { name: ESOPHAGUS.name })).toContainText(
    'Practice: coins and medals, but no XP.',
  );
  await button(page, 'Map').click();
  await expect(page.getByRole('link', { name: ESOPHAGUS.name })).toBeVisible();
});

test("a practice flight has Node's hash at any refresh rate, and saves nothing", async ({ page }) => {
  const from = makeWorld(MOUTH.segments).length - 10;
  const replay = flownByKeys(setupFor(MOUTH, 'novice', from));
  await page.goto(`/?lvl=${MOUTH.id}&s=${from}`);
  await launch(page);
  for (const hertz of [30, 144]) {
    await flyByKeys(page, replay, 1000 / hertz);
    expect((await savedReplay(page)).hashes).toEqual(replay.hashes);
    await expect(page.getByRole('img', { name: 'medal missed' })).toHaveCount(3);
    await button(page, 'Fly again').click();
    await pass(page, 0);
  }
  expect(await storageOf(page)).toEqual({});
});

test('a boss fight recorded in Node is verified and plays; an altered one is refused', async ({ page }) => {
  const level = LEVELS.at(-1);
  const replay = flownByKeys(setupFor(level, 'novice', level.events.find(({ type }) => type === 'boss').s));
  expect(findMismatch(TRACT_RULES, replay)).toBeUndefined();
  await page.goto('/');
  await drop(page, 'bent.json', formatReplay({ ...replay, inputs: replay.inputs.slice(1) }));
  await expect(page.getByRole('alert')).toContainText('bent.json has been altered');
  await drop(page, 'fight.json', formatReplay(replay));
  await expect(page.getByText(`Verified: it plays to hash ${replay.hashes.at(-1)}.`)).toBeVisible();
  await button(page, 'Watch').click();
  await flyByKeys(page, { ...replay, inputs: [] }, 20_000);
  expect((await savedReplay(page)).hashes).toEqual(replay.hashes);
});

test('a dropped level opens its findings anywhere, and a broken file does inside Tract', async ({ page }) => {
  await page.goto('/');
  await drop(page, 'notes.json', '{ "a": ');
  await expect(page.getByRole('alert')).toContainText('notes.json is not a Gauntlet');
  await drop(page, 'mine.json', JSON.stringify(MOUTH));
  await page.getByRole('button', { name: 'Fly it' }).click();
  await expect(page.getByRole('dialog')).toContainText('nothing is saved');
  await button(page, 'Findings').click();
  await drop(page, 'notes.json', '{ "a": ');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('line 1');
  await drop(page, 'huge.json', 'x'.repeat(600_000));
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('larger than');
  expect(await storageOf(page)).toEqual({});
});

test('a lost context pauses the flight, which goes on once it is back', async ({ page }) => {
  await page.goto(`/?lvl=${MOUTH.id}&dbg=1`);
  await launch(page);
  const context = await page
    .locator('canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  const untilCard = (name) =>
    expect(async () => {
      await pass(page, 0);
      expect(await page.getByRole('dialog', { name }).count()).toBe(1);
    }).toPass();
  await context.evaluate((extension) => extension.loseContext());
  await untilCard('Picture lost');
  await pass(page, 3000);
  await context.evaluate((extension) => extension.restoreContext());
  await untilCard('Paused');
  await button(page, 'Resume').click();
  await pass(page, 300, 100);
  expect((await placeOf(page)).s).toBeGreaterThan(1);
  expect((await placeOf(page)).s).toBeLessThan(10);
  const colours = await page.locator('canvas').evaluate((canvas) => {
    void window.clock.frame(0);
    const pen = new OffscreenCanvas(32, 32).getContext('2d');
    pen.drawImage(canvas, 0, 0, 32, 32);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(100);
});

test('with no WebGL, it says so', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(`/?lvl=${MOUTH.id}`);
  await expect(page.getByRole('alert')).toContainText('Tract needs WebGL');
  await button(page, 'Map').click();
  await expect(page.getByRole('link', { name: MOUTH.name })).toBeVisible();
});
