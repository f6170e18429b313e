import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { paceOf } from '../src/games/tract/levels/pace.ts';
import { LEVELS } from '../src/games/tract/levels/registry.ts';
import { makeWorld } from '../src/games/tract/rules/world.ts';
import { pass } from '../test/support/browser-runner.js';
import { button, launch, TINY_WINDOW } from '../test/support/browser-tract.js';
import { startServer } from '../test/support/served.js';
import { DESKTOP, gzippedKilobytes, processorTimes } from './support/browser.js';
import { atLeast, atMost, median, percentile, report } from './support/report.js';
import { bareRate, pagesOf, playInRealTime, rateOf, reportRestarts } from './support/webgl.js';

/** Long enough for the quality to settle. */
const WARM_UP_MS = 4000;
const MEASURED_MS = 12_000;
const LEAST_PICTURE = { width: 640, height: 360 };
const BARE_TUBE = 'CylinderGeometry(10, 10, 300, 40, 60, true).rotateX(Math.PI / 2)';

const server = await startServer();
const browser = await chromium.launch(launchOptions());
const inPage = pagesOf(browser, server.url);

async function size(page) {
  await page.goto('/', { waitUntil: 'networkidle' });
  const urls = new Set();
  page.on('request', (request) => /\.(js|css)$/.test(request.url()) && urls.add(request.url()));
  await page.getByRole('region', { name: 'Tract' }).getByRole('link', { name: 'Novice' }).click();
  await page.getByRole('link', { name: LEVELS[0].name }).click();
  await launch(page);
  await button(page, 'Launch').waitFor({ state: 'hidden' });
  await page.waitForTimeout(1000);
  const music = [...urls].filter((url) => /\/(music|piece)-/.test(url));
  if (music.length === 0) throw new Error('No music was fetched.');
  const kilobytes = await gzippedKilobytes([...urls].filter((url) => !music.includes(url)));
  report('Fetched between choosing Tract and flying, gzip', kilobytes, 'kB', atMost(220));
  report('  Then its music, the longest, with the player', await gzippedKilobytes(music), 'kB', atMost(8));
}

/** The beat with the most pressure, of those with no boss, and then each boss. */
function busiestPlaces() {
  const bossOf = ({ events }) => events.find(({ type }) => type === 'boss');
  const beats = LEVELS.flatMap((level) => {
    const { pressure } = paceOf(level);
    return makeWorld(level.segments)
      .starts.map((s, beat) => ({ level, s, pressure: pressure[beat], ...level.segments[beat] }))
      .filter(({ s, length }) => s + length <= (bossOf(level)?.s ?? Number.POSITIVE_INFINITY));
  });
  const [busiest] = beats.sort((left, right) => right.pressure - left.pressure);
  const bosses = LEVELS.filter(bossOf).map((level) => ({
    level,
    s: bossOf(level).s,
    name: bossOf(level).id,
  }));
  return [busiest, ...bosses];
}

/** A real key wakes the sound, which a pause then has time to make, as the start card has for a player. */
async function takeOff(page, level, s) {
  await page.goto(`/#/tract/master?lvl=${level.id}&s=${s}&fly=1`);
  await page.locator('canvas').waitFor();
  await page.keyboard.press('KeyP');
  await page.waitForTimeout(500);
  await pass(page, 1000, 16);
  await page.keyboard.press('KeyP');
}

const busyPlace =
  ({ level, s, name }, bare) =>
  async (page) => {
    await takeOff(page, level, s);
    await page.evaluate(playInRealTime, WARM_UP_MS);
    await page.locator('canvas').evaluate((canvas) => {
      window.beforeFrame = () => {
        window.narrowest = Math.min(window.narrowest ?? canvas.width, canvas.width);
      };
    });
    const frames = await page.evaluate(playInRealTime, MEASURED_MS);
    const width = await page.evaluate(() => window.narrowest);
    const traced = await processorTimes(page, playInRealTime, WARM_UP_MS);
    if (await page.getByRole('dialog').count()) throw new Error(`The flight at ${name} stopped early.`);
    const scripts = frames.map(({ script }) => script);
    const rate = rateOf(frames);

    report(`${name}: frame rate at 1280×720`, rate, 'fps', atLeast(30));
    report('  Least width drawn, as quality adapted', width, 'px', atLeast(LEAST_PICTURE.width));
    report('  A frame, against that of a bare lit tube', bare / rate, '×', atMost(2));
    report('  Script time a frame, autopilot included, median', median(scripts), 'ms');
    report('  The same, p99', percentile(scripts, 99), 'ms', atMost(4));
    report('  The same, p99, on the processor alone', percentile(traced, 99), 'ms');
    report('  Draw calls, most', Math.max(...frames.map(({ draws }) => draws)), '', atMost(60));
  };

async function restarts(page) {
  const [{ level, s }] = busiestPlaces();
  await takeOff(page, level, s);
  await reportRestarts(page, async () => {
    await pass(page, 500, 100);
    await page.keyboard.press('KeyP');
    await pass(page, 0);
    // It asks first.
    for (let press = 0; press < 2; press++) {
      await button(page, 'Restart').dispatchEvent('click');
      await pass(page, 0);
    }
  });
}

try {
  await inPage(TINY_WINDOW, size);
  const bare = await inPage(DESKTOP, (page) => bareRate(page, BARE_TUBE, LEAST_PICTURE, WARM_UP_MS));
  for (const place of busiestPlaces()) await inPage(DESKTOP, busyPlace(place, bare));
  await inPage(TINY_WINDOW, restarts);
} finally {
  await browser.close();
  await server.stop();
}
