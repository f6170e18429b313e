// What each page fetches in each language, against English.
import { chromium } from '@playwright/test';
import { languages } from '../scripts/catalogue.js';
import { launchOptions } from '../scripts/chromium.js';
import { HOST_KEY } from '../test/support/classroom.js';
import { startServer } from '../test/support/served.js';
import { gzippedKilobytes } from './support/browser.js';
import { atMost, report } from './support/report.js';

const PAGES = {
  'The runner': ['#/run/endless', '.start'],
  Tract: ['#/tract/novice?lvl=L1_mouth', '.dialog'],
  Rush: ['#/rush/endless', '.start'],
  "The pupil's page": ['summit/', 'input'],
};

const server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
const browser = await chromium.launch(launchOptions());

async function kilobytes(locale, address, sign) {
  const page = await browser.newPage({
    locale,
    viewport: { width: 480, height: 320 },
    serviceWorkers: 'block',
  });
  const urls = new Set();
  page.on('request', (request) => request.url().includes('/assets/') && urls.add(request.url()));
  await page.goto(server.url + address);
  await page.locator(sign).first().waitFor();
  await page.waitForLoadState('networkidle');
  await page.close();
  return gzippedKilobytes(urls);
}

for (const [name, way] of Object.entries(PAGES)) {
  const sizes = new Map();
  for (const code of languages()) sizes.set(code, await kilobytes(code, ...way));
  const [[code, most]] = [...sizes].sort(([, one], [, other]) => other - one);
  report(`${name}: most over English (${code})`, most - sizes.get('en'), 'kB', atMost(10));
}
await browser.close();
await server.stop();
