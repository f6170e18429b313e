import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/systems/*.test.js'],
    globalSetup: ['test/systems/programs.js'],
    // Wine, Firefox and WebKit each fill two cores.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
});
