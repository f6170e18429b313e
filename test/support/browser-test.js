// Playwright's `test`, on the built arcade.
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { LAN_NAME } from '../../scripts/chromium.js';
import { FIXED_DICE_SCRIPT } from './fixed-dice.js';
import { installClock } from './page-clock.js';
import { startServer } from './served.js';

export { expect };

const OWN_HOSTS = ['127.0.0.1', LAN_NAME];

export const test = base.extend({
  /** `{ url, home }` of a `gauntlet serve` that the tests of one worker share. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ server }, use) => use(server.url),

  async context({ context }, use) {
    await context.addInitScript(FIXED_DICE_SCRIPT);
    await use(context);
  },

  /** Console errors, uncaught errors and requests to other hosts. Any that a test leaves here fail it. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
      context.on('request', (request) => {
        const { hostname } = new URL(request.url());
        if (hostname && !OWN_HOSTS.includes(hostname)) faults.push(`Request to ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** A test that names this owns the page's time: no frame comes until it calls `clock.run(ms)`. */
  clock: async ({ page }, use) => {
    await page.context().addInitScript(installClock);
    await use({
      run: (ms, frameMs) => page.evaluate((times) => window.clock.run(...times), [ms, frameMs]),
    });
  },
});

/** Fails on anything that axe finds in the page as it stands. */
export async function expectAccessible(page) {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
  const { violations } = await axe.setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
