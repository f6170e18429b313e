// A server in the test's own process, on a clock that the test moves.
import { onTestFinished, vi } from 'vitest';
import { startServer } from '../../src/apps/server/start.ts';
import { manualClock } from './manual-clock.js';

export const until = (isTrue) => vi.waitUntil(isTrue, { timeout: 20_000, interval: 2 });

export async function serveGames(games, options = {}) {
  const clock = manualClock();
  const faults = [];
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    webRoot: 'dist/web',
    games,
    routes: [],
    clock,
    onFault: (what, error) => faults.push(`${what}: ${error.message}`),
    ...options,
  });
  onTestFinished(server.stop);
  return { url: `http://127.0.0.1:${server.address.port}/`, clock, faults };
}
