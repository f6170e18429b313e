import { buildSync } from 'esbuild';
import { openRun, pass, SMALL_WINDOW } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';

test.use({ viewport: SMALL_WINDOW, serviceWorkers: 'block' });

for (const [name, isBoss] of [['runner'], ['rush'], ['maze'], ['tract'], ['tract', true], ['summit']]) {
  test(`the music of ${name}${isBoss ? "'s bosses" : ''} is loud enough, builds, never clips and loops cleanly`, async ({
    page,
  }) => {
    const { outputFiles } = buildSync({
      entryPoints: ['test/support/music.js'],
      bundle: true,
      write: false,
      logLevel: 'error',
    });
    await page.addScriptTag({ content: outputFiles[0].text });
    const measure = (intensity) =>
      page.evaluate((asked) => window.measure(...asked), [name, { intensity, isBoss }]);
    const [calm, full] = [await measure(0), await measure(1)];
    for (const heard of [calm, full]) {
      expect(heard.unevenParts).toEqual([]);
      expect(heard.loudness).toBeGreaterThan(-27);
      expect(heard.loudness).toBeLessThan(-16);
      expect(heard.range).toBeLessThan(4);
      // A quarter of full scale is left for the effects.
      expect(heard.peak).toBeLessThan(0.75);
      expect(heard.seamDip).toBeLessThan(2);
      expect(heard.seamClick).toBeLessThan(1.5);
      expect(heard.secondTime).toBeLessThan(1);
    }
    expect(full.loudness).toBeGreaterThan(calm.loudness);
  });
}

test('it is fetched and starts only with the run, stops in a hidden tab, and has its own volume', async ({
  page,
  clock: _,
}) => {
  await page.addInitScript(() => {
    window.played = { notes: 0, effects: 0 };
    for (const [kind, { prototype }] of [
      ['notes', OscillatorNode],
      ['effects', AudioBufferSourceNode],
    ]) {
      const { start } = prototype;
      prototype.start = function (...when) {
        window.played[kind]++;
        start.apply(this, when);
      };
    }
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const played = (kind) => page.evaluate((name) => window.played[name], kind);
  async function notesInAWhile() {
    const before = await played('notes');
    await page.waitForTimeout(700);
    return (await played('notes')) - before;
  }
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await openRun(page, 'novice', '1');
  expect([await notesInAWhile(), fetched.filter((url) => url.includes('music'))]).toEqual([0, []]);
  await page.keyboard.press('Space');
  await expect.poll(notesInAWhile).toBeGreaterThan(0);
  await setHidden(true);
  expect(await notesInAWhile()).toBe(0);
  await setHidden(false);

  await page.goto('/?#/settings');
  await page.getByRole('group', { name: 'Music' }).getByRole('button', { name: 'Off' }).click();
  await openRun(page, 'novice', '1', '/?');
  await page.keyboard.press('Space');
  await expect
    .poll(async () => {
      await page.keyboard.press('Space');
      await pass(page, 100);
      return played('effects');
    })
    .toBeGreaterThan(0);
  expect(await notesInAWhile()).toBe(0);
});
