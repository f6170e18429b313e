// The host's real page at 1920×1080, drawn without a graphics card, while 1,000 pupils climb in a blizzard.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { MOST_PUPILS } from '../src/classroom/rules/lesson.ts';
import { chance, seededRandom } from '../src/core/random.ts';
import { HOST_KEY, newGame, openPhone } from '../test/support/classroom.js';
import { startServer } from '../test/support/served.js';
import { atLeast, percentile, report, sum } from './support/report.js';
import { scaled } from './support/scale.js';

const PUPILS = scaled(1000, MOST_PUPILS);
const ANSWER_EVERY_MS = 3000;
const ACCURACY = 0.8;
/** Long strides and a head start spread the class over the mountain, which is the most to draw. */
const OPTIONS = { generatedNames: true, weather: 'blizzard', stride: { from: 2, to: 12 } };
const HEAD_START_MS = 15_000;
const MEASURED_MS = 12_000;

const server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
const browser = await chromium.launch(launchOptions());
process.on('exit', () => void server.stop());
setTimeout(() => {
  console.error('The board was not measured within three minutes.');
  process.exit(1);
}, 180_000);

const random = seededRandom('bench/summit-board', '1');
let answers = 0;

async function keepClimbing(phone, dueAt) {
  for (; ; dueAt += ANSWER_EVERY_MS) {
    await sleep(dueAt - performance.now());
    await phone.act(chance(random, ACCURACY));
    answers++;
    while (phone.view.prompt.kind !== 'question') {
      await sleep(phone.view.prompt.restMs ?? 0);
      await phone.act();
    }
  }
}

/** Runs in the page: the gaps between its frames. */
async function frameGaps(ms) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  const first = await nextFrame();
  for (let last = first; last < first + ms; last += gaps.at(-1)) gaps.push((await nextFrame()) - last);
  return gaps;
}

async function browserCpuMs() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return 1000 * sum(processInfo.map(({ cpuTime }) => cpuTime));
}

const rateOf = (gaps) => (1000 * gaps.length) / sum(gaps);

const game = await newGame(server.url, OPTIONS);
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
// A board that has stopped drawing would be fast.
page.on('pageerror', (error) => {
  console.error(error);
  process.exit(1);
});
const button = (name) => page.getByRole('button', { name, exact: true });
await page.goto(`${server.url}summit/host/#key=${encodeURIComponent(HOST_KEY)}`);
await page.getByRole('link', { name: /^Resume/ }).click();
await button('Start').click();
await button('Pause').waitFor();
report('Frame rate with nobody on the mountain', rateOf(await page.evaluate(frameGaps, 3000)), 'fps');

const phones = [];
while (phones.length < PUPILS) {
  const arrivals = Array.from({ length: Math.min(50, PUPILS - phones.length) }, () =>
    openPhone(server.url, game.code, { name: '' }),
  );
  phones.push(...(await Promise.all(arrivals)));
}
await page.getByText(`Blizzard · ${PUPILS.toLocaleString('en')} climbers`).waitFor();
const start = performance.now();
for (const [id, phone] of phones.entries()) void keepClimbing(phone, start + (id * ANSWER_EVERY_MS) / PUPILS);
await sleep(HEAD_START_MS);

const [answersBefore, cpuBefore, began] = [answers, await browserCpuMs(), performance.now()];
const gaps = await page.evaluate(frameGaps, MEASURED_MS);
report(`Frame rate with ${PUPILS} climbers`, rateOf(gaps), 'fps', atLeast(30));
report('Processor time a frame, whole browser', ((await browserCpuMs()) - cpuBefore) / gaps.length, 'ms');
report('Gap between frames, p99', percentile(gaps, 99), 'ms');
report('Answers meanwhile', (1000 * (answers - answersBefore)) / (performance.now() - began), 'a second');

await button('Class list').click();
report('Frame rate with the class list open', rateOf(await page.evaluate(frameGaps, 3000)), 'fps');

await browser.close();
await server.stop();
process.exit();
