import { defineConfig } from 'vitest/config';

const SWEEPS = ['test/{fuzz,limits}/*.test.js'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/seeded.js'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], isolate: false } },
      {
        // Some of these play in real time, so they run after the unit tests have left the processor.
        extends: true,
        test: {
          name: 'system',
          include: ['test/**/*.test.js'],
          exclude: ['test/install/**', 'test/cluster/**', 'test/systems/**', ...SWEEPS],
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
        },
      },
      { extends: true, test: { name: 'sweeps', include: SWEEPS, sequence: { groupOrder: 2 } } },
    ],
  },
});
