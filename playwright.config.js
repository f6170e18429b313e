import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.js',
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
