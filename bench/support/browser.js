// What the benchmarks in Chromium measure alike.
import { gzipSync } from 'node:zlib';
import { sum } from './report.js';

export const DESKTOP = { width: 1280, height: 720 };

export async function gzippedKilobytes(urls) {
  const sizeOf = async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return sum(await Promise.all([...urls].map(sizeOf))) / 1000;
}

/**
 * Of each frame while `fly(ms)` runs in the page. Unlike time on the clock, this leaves out any wait for a
 * processor. Tracing adds a little to it.
 */
export async function processorTimes(page, fly, ms) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(fly, ms);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.flatMap(({ name, tdur }) => (name === 'FireAnimationFrame' && tdur ? tdur / 1000 : []));
}
