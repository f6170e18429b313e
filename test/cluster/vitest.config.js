import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const STORAGE_TESTS = [
  'test/server/{leaderboard,leaderboard-games,leaderboard-limits,match-times,summit,summit-storage,classes}.test.js',
  'test/summit/library.test.js',
  'test/fuzz/server.test.js',
];

/** The kills take as long as all the rest, so they start first. */
class KillsFirst extends BaseSequencer {
  async sort(files) {
    const isKills = ({ moduleId }) => Number(moduleId.endsWith('kills.test.js'));
    return (await super.sort(files)).toSorted((left, right) => isKills(right) - isKills(left));
  }
}

export default defineConfig({
  test: {
    include: ['test/cluster/*.test.js', ...STORAGE_TESTS],
    globalSetup: ['test/cluster/setup.js'],
    setupFiles: ['test/support/seeded.js', 'test/cluster/on-postgres.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // They mostly wait for a process to be missed.
    maxWorkers: 3,
    sequence: { sequencer: KillsFirst },
  },
});
