import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { BIOME_COLUMNS, BIOMES, ENDLESS_TUNING } from '../src/games/runner/rules/endless/ramp.ts';
import { TICK_MS } from '../src/games/runner/rules/field.ts';
import { ticksByColumn } from '../test/support/bot.js';
import { fixture } from '../test/support/browser-files.js';
import { atStartLine, autopilot, openRun, pass, pictureOf, planOf } from '../test/support/browser-runner.js';
import { installClock } from '../test/support/page-clock.js';
import { startServer } from '../test/support/served.js';
import { DESKTOP, gzippedKilobytes, processorTimes } from './support/browser.js';
import { atLeast, atMost, median, percentile, report, sum } from './support/report.js';
import { scaled } from './support/scale.js';

/** For long stretches, in which what is drawn is not being measured. */
const THUMBNAIL = { width: 320, height: 180 };
const TICKS_A_MINUTE = 60_000 / TICK_MS;
/** Where the track is at its fastest and densest. */
const FROM_COLUMN = 4000;
const TO_COLUMN = FROM_COLUMN + BIOMES.length * BIOME_COLUMNS;
const HEAP_MINUTES = scaled(30);
const FRAME_MS = 1000 / 60;

const server = await startServer();
const browser = await chromium.launch(launchOptions());

/** A first visit. The offline copy, which is made in the background, is left out. */
async function inPage(viewport, measure) {
  const page = await browser.newPage({ viewport, baseURL: server.url, serviceWorkers: 'block' });
  await page.addInitScript(installClock);
  await measure(page);
  await page.close();
}

async function expectStillRunning(page) {
  if (await page.getByRole('dialog').count()) throw new Error('The autopilot fell before its goal.');
}

async function kilobytesToFirstFrame(page) {
  const urls = new Set();
  page.on('request', (request) => urls.add(request.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Endless' }).first().click();
  await atStartLine(page);
  // The browser fetches these for itself, unseen by the page.
  const linked = await page
    .locator('link[rel=icon], link[rel=manifest]')
    .evaluateAll((links) => links.map(({ href }) => href));
  return gzippedKilobytes(new Set([...urls, ...linked]));
}

async function firstVisit(page) {
  report(
    'Home page to first playable frame, all files, gzip',
    await kilobytesToFirstFrame(page),
    'kB',
    atMost(60),
  );
}

async function emptiedCache(page) {
  await page.addInitScript(
    (profile) => localStorage.setItem('gauntlet.profile', profile),
    fixture('profile'),
  );
  report('The same with a saved profile and an empty cache', await kilobytesToFirstFrame(page), 'kB');
}

/** Runs in the page: the autopilot on the browser's own frames, for `ms` of the game's time. */
async function flyInRealTime(ms) {
  const { real } = window.clock;
  const nextFrame = () => new Promise(real.onFrame);
  const [gaps, scripts] = [[], []];
  const end = performance.now() + ms;
  for (let last = await nextFrame(); performance.now() < end; ) {
    const now = await nextFrame();
    const began = real.now();
    // After a stall the game drops time, and so must its pilot.
    await window.pilot.frame(Math.min(now - last, 100));
    scripts.push(real.now() - began);
    gaps.push(now - last);
    last = now;
  }
  return { gaps, scripts };
}

async function topSpeed(page) {
  const plan = planOf('endless', '1', { columns: TO_COLUMN + BIOME_COLUMNS + 100 });
  const ticks = ticksByColumn(plan);
  await openRun(page, 'endless', '1');
  // A real key wakes the sound.
  await page.keyboard.press('KeyX');
  const flyTo = await autopilot(page, plan);
  await flyTo(ticks[FROM_COLUMN - 40]);
  await page.setViewportSize(DESKTOP);
  await page.waitForFunction((width) => document.querySelector('canvas').width === width, DESKTOP.width, {
    polling: 50,
  });
  await page.evaluate(flyInRealTime, (ticks[FROM_COLUMN] - ticks[FROM_COLUMN - 40]) * TICK_MS);
  const { gaps, scripts } = await page.evaluate(
    flyInRealTime,
    (ticks[TO_COLUMN] - ticks[FROM_COLUMN]) * TICK_MS,
  );
  const traced = await processorTimes(
    page,
    flyInRealTime,
    (ticks[TO_COLUMN + BIOME_COLUMNS] - ticks[TO_COLUMN]) * TICK_MS,
  );
  await expectStillRunning(page);
  report(
    'Frame rate at 1280×720, top speed, every biome',
    Math.round((1000 * gaps.length) / sum(gaps)),
    'fps',
    atLeast(60),
  );
  report(`Late frames, of ${gaps.length}`, gaps.filter((gap) => gap > 1.5 * FRAME_MS).length, '');
  report('Script time a frame, median', median(scripts), 'ms');
  report('Script time a frame, p99', percentile(scripts, 99), 'ms', atMost(2));
  report('Script time a frame, p99, on the processor alone', percentile(traced, 99), 'ms');
  report(
    'Script time a frame, worst, building the track included',
    Math.max(...scripts),
    'ms',
    atMost(FRAME_MS),
  );
}

/** Frames take no time here, so the picture can change only because of the input. */
async function inputDelay(page) {
  const delays = [];
  await openRun(page, 'novice', '1');
  await page.keyboard.press('Space');
  for (const input of [
    () => page.keyboard.press('Space'),
    () => page.mouse.click(640, 600),
    () => page.keyboard.down('ArrowDown'),
  ]) {
    await pass(page, 1400, TICK_MS);
    const before = await pictureOf(page);
    await pass(page, 0);
    if ((await pictureOf(page)) !== before) throw new Error('The picture changed with no input.');
    await input();
    let frames = 0;
    while (frames < 10 && (await pictureOf(page)) === before) await pass(page, 0).then(() => frames++);
    delays.push(frames);
  }
  report('Frames from a key or click to its picture, worst', Math.max(...delays), '', atMost(1));
}

async function heapGrowth(page) {
  const session = await page.context().newCDPSession(page);
  const plan = planOf('endless', '1', {
    columns: Math.ceil(HEAP_MINUTES * TICKS_A_MINUTE * ENDLESS_TUNING.maxSpeed),
  });
  await openRun(page, 'endless', '1');
  await page.keyboard.press('KeyX');
  const flyTo = await autopilot(page, plan);
  async function megabytesAfter(minutes) {
    await flyTo(minutes * TICKS_A_MINUTE);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const [early, late] = [await megabytesAfter(1), await megabytesAfter(HEAP_MINUTES)];
  await expectStillRunning(page);
  report('Heap after one simulated minute', early, 'MB');
  report(`Heap growth from there to ${HEAP_MINUTES} minutes`, late - early, 'MB', atMost(1));
}

try {
  await inPage(DESKTOP, firstVisit);
  await inPage(DESKTOP, emptiedCache);
  await inPage(DESKTOP, inputDelay);
  await inPage(THUMBNAIL, topSpeed);
  await inPage(THUMBNAIL, heapGrowth);
} finally {
  await browser.close();
  await server.stop();
}
