import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import express from 'express';
import { LAN_NAME } from '../../scripts/chromium.js';
import { saveBy } from '../support/browser-files.js';
import { atStartLine, bestReplay, crash, openRun, SMALL_WINDOW } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';

test.use({ viewport: SMALL_WINDOW });
test.beforeEach(({ clock }) => clock);

/** A plain static host, with the arcade on a sub-path. Stopping it is the way to go offline. */
async function staticHost() {
  const asked = [];
  let isHung = false;
  const note = ({ path }, _response, next) => {
    asked.push(path);
    if (!isHung) next();
  };
  const server = express()
    .use('/games/arcade', note, express.static('dist/web'))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/games/arcade/`,
    asked,
    hang() {
      isHung = true;
    },
    stop: () => server.close().closeAllConnections(),
  };
}

async function excuseFailedFetches(page, faults) {
  await page.close();
  expect(faults.splice(0).filter((fault) => !fault.startsWith('Failed to load resource'))).toEqual([]);
}

async function playFromTheBoard(page) {
  await page.getByRole('link', { name: 'Novice' }).first().click();
  await atStartLine(page);
  await page.keyboard.press('Space');
  await crash(page);
  return bestReplay(page, 'novice');
}

test('it plays from a sub-path of a static host, and once installed with that host gone', async ({
  page,
  context,
}) => {
  const { url, stop } = await staticHost();
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const session = await context.newCDPSession(page);
  expect(await session.send('Page.getAppManifest')).toMatchObject({
    url: `${url}manifest.webmanifest`,
    errors: [],
  });
  stop();
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await playFromTheBoard(page);
  await page.goto(`${url}#/settings`);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('Tract is fetched only once it is chosen, and from then on opens with its host gone', async ({
  page,
  context,
}) => {
  const { url, stop, asked } = await staticHost();
  const kept = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map((request) => request.url).join();
    });
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const scripts = asked.filter((path) => path.endsWith('.js') && !path.endsWith('offline.js'));
  expect(scripts.filter((path) => readFileSync(`dist/web${path}`, 'utf8').includes('webgl'))).toEqual([]);
  await page.getByRole('region', { name: 'Tract' }).getByRole('link', { name: 'Novice' }).click();
  await expect.poll(kept).toMatch(/assets\/tract-[^,]*\.js/);
  stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expect(page.getByRole('link', { name: 'The Mouth' })).toBeVisible();
});

test('the offline copy opens when its host hangs', async ({ page, faults }) => {
  const { url, hang, stop } = await staticHost();
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  hang();
  await page.reload();
  await expect(page.getByText('A challenge awaits')).toBeVisible();
  stop();
  await excuseFailedFetches(page, faults);
});

test('on plain HTTP under a LAN name, everything but the offline copy works', async ({ page, baseURL }) => {
  const url = baseURL.replace('127.0.0.1', LAN_NAME);
  await page.goto(url);
  expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
  const { setup, hashes } = await playFromTheBoard(page);
  await page.getByRole('button', { name: 'Share course' }).click();
  await expect(page.getByRole('textbox')).toHaveValue(`${url}#/run/novice?seed=${setup.seed}`);
  const replay = await saveBy(page, 'Save replay');
  await page.goto(url);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Open a replay' }).click(),
  ]);
  await chooser.setFiles(replay);
  await expect(page.getByText(`Verified: it plays to hash ${hashes.at(-1)}.`)).toBeVisible();
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test("the runner's art and rules load only when it is chosen", async ({ page }) => {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    async function loadedMarks() {
      const code = (await Promise.all(scripts)).join();
      return ['runner/scenery', 'nearMissTicks'].filter((mark) => code.includes(mark));
    }
    await page.goto('/', { waitUntil: 'networkidle' });
    expect(await loadedMarks()).toEqual([]);
    await page.getByRole('region', { name: 'Gauntlet Run' }).getByRole('link', { name: 'Endless' }).click();
    await atStartLine(page);
    expect(await loadedMarks()).toHaveLength(2);
  });

  test('a game that cannot be fetched says so', async ({ page, faults }) => {
    const { url, stop } = await staticHost();
    await page.goto(url, { waitUntil: 'networkidle' });
    stop();
    await page.getByRole('link', { name: 'Novice' }).first().click();
    await expect(page.getByRole('alert')).toHaveText(/^Gauntlet Run could not be loaded/);
    await excuseFailedFetches(page, faults);
  });

  test('a run that outlasts its server is still saved', async ({ page, faults }) => {
    const { url, stop } = await staticHost();
    const pending = new Set();
    page.on('request', (request) => pending.add(request));
    page.on('requestfinished', (request) => pending.delete(request));
    await openRun(page, 'novice', '1', url);
    const fetched = page.waitForResponse(/profile-store/);
    await page.keyboard.press('Space');
    await page.evaluate(() => window.clock.frame());
    await fetched;
    await expect.poll(() => pending.size).toBe(0);
    stop();
    await crash(page);
    expect((await bestReplay(page, 'novice')).outcome.result).toBe('loss');
    await expect(page.getByRole('alert')).toBeHidden();
    await excuseFailedFetches(page, faults);
  });
});
