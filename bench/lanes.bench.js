import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { INPUTS } from '../src/games/lanes/rules/body.ts';
import { start, step } from '../src/games/lanes/rules/run.ts';
import { dealSetup } from '../src/games/lanes/rules/track.ts';
import { TICK_MS } from '../src/games/lanes/rules/tuning.ts';
import { pass } from '../test/support/browser-runner.js';
import { plannedMoves } from '../test/support/lanes.js';
import { startServer } from '../test/support/served.js';
import { gzippedKilobytes, processorTimes } from './support/browser.js';
import { atLeast, atMost, percentile, report } from './support/report.js';
import { scaled } from './support/scale.js';
import { bareRate, pagesOf, playInRealTime, rateOf, reportRestarts } from './support/webgl.js';

const PHONE = { width: 390, height: 844 };
const SMALL = { width: 320, height: 240 };
const MASTER = dealSetup('master', '7');
/** Master is at top speed by then. */
const RUN_UP_MS = 38_000;
const MEASURED_MS = 25_000;

function building() {
  const length = scaled(10_000);
  const setup = dealSetup('endless', '7');
  const [moves, times] = [plannedMoves(setup, length + 100), []];
  for (const run = start(setup); run.distance < length; ) {
    const began = performance.now();
    step(run, INPUTS[moves[run.tick] ?? 'none']);
    times.push(performance.now() - began);
    if (run.result) throw new Error('The plan lost.');
  }
  report(
    `Longest tick in ${length} m, building and proving included`,
    percentile(times, 100),
    'ms',
    atMost(TICK_MS),
  );
}

building();
const server = await startServer();
const browser = await chromium.launch(launchOptions());
const inPage = pagesOf(browser, server.url);

async function size(page) {
  await page.goto('/', { waitUntil: 'networkidle' });
  const urls = new Set();
  page.on('request', (request) => /\.(js|css)$/.test(request.url()) && urls.add(request.url()));
  await page.getByRole('region', { name: 'Gauntlet Rush' }).getByRole('link', { name: 'Novice' }).click();
  await page.locator('.notice.start').waitFor();
  await page.waitForLoadState('networkidle');
  report(
    'Fetched between choosing Rush and its start line, gzip',
    await gzippedKilobytes(urls),
    'kB',
    atMost(200),
  );
}

/** Runs in the page: presses each move's key on its tick, wherever the frames fall. */
function steer([moves, tickMs]) {
  const keys = { left: 'KeyA', right: 'KeyD', jump: 'KeyW', slide: 'KeyS' };
  const due = Object.entries(moves).map(([tick, move]) => [(Number(tick) + 0.5) * tickMs, keys[move]]);
  let now = 0;
  window.beforeFrame = (ms) => {
    const end = now + Math.min(ms, 6 * tickMs);
    while (due[0]?.[0] <= end) {
      const [at, code] = due.shift();
      window.clock.skip(at - now);
      now = at;
      dispatchEvent(new KeyboardEvent('keydown', { code }));
    }
    const left = end - now;
    now = end;
    return left;
  };
}

async function atTopSpeed(page) {
  await page.goto('/#/rush/master?seed=7');
  await page.locator('.notice.start').waitFor();
  // A real key wakes the sound, which the start line then has time to make.
  await page.keyboard.press('KeyZ');
  await page.waitForTimeout(500);
  await pass(page, 500, TICK_MS);
  await page.keyboard.press('KeyW');
  await page.evaluate(steer, [plannedMoves(MASTER), TICK_MS]);
  await page.evaluate(playInRealTime, RUN_UP_MS);
  const frames = await page.evaluate(playInRealTime, MEASURED_MS);
  const width = await page.locator('canvas').evaluate((canvas) => canvas.width);
  const traced = await processorTimes(page, playInRealTime, MEASURED_MS / 2);
  if (await page.getByRole('dialog').count()) throw new Error('The run stopped early.');
  report('Frame rate at top speed, at 390×844', rateOf(frames), 'fps', atLeast(30));
  report('  Width drawn', width, 'px', atLeast(PHONE.width));
  report('  Script time a frame, p99, on the processor alone', percentile(traced, 99), 'ms', atMost(3));
  report('  The same, worst', Math.max(...traced), 'ms', atMost(TICK_MS));
  report('  Draw calls, most', Math.max(...frames.map(({ draws }) => draws)), '', atMost(30));
  return rateOf(frames);
}

async function restarts(page) {
  await page.goto('/#/rush/endless');
  await page.locator('.notice.start').waitFor();
  await page.keyboard.press('KeyW');
  await reportRestarts(page, async () => {
    await pass(page, 500, 100);
    for (const key of ['Escape', 'Escape', 'KeyR']) await page.keyboard.press(key);
    await pass(page, 0);
  });
}

try {
  await inPage(SMALL, size);
  const rate = await inPage(PHONE, atTopSpeed);
  const bare = await inPage(PHONE, (page) =>
    bareRate(page, 'BoxGeometry(7, 6, 140)', PHONE, MEASURED_MS / 3),
  );
  report('A frame, against that of a bare lit corridor', bare / rate, '×', atMost(1.5));
  await inPage(SMALL, restarts);
} finally {
  await browser.close();
  await server.stop();
}
