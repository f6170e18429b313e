import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

/** These go over every screen, language or biome. */
const SWEEPS = '{summit-fit,languages,walk,tract-flash}.spec.js';

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'play', testMatch: '*.spec.js', testIgnore: SWEEPS },
    { name: 'sweeps', testMatch: SWEEPS },
  ],
  reporter: 'list',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
  },
});
