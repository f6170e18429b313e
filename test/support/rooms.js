// A server in the test's own process, on a clock that the test moves.
import { onTestFinished, vi } from 'vitest';
import { startServer } from '../../src/apps/server/start.ts';

export const until = (isTrue) => vi.waitUntil(isTrue, { timeout: 20_000, interval: 2 });

function manualClock() {
  const alarms = new Set();
  let time = 1000;
  return {
    now: () => time,
    at(due, work) {
      const alarm = { due, work };
      alarms.add(alarm);
      return () => alarms.delete(alarm);
    },
    advance(ms) {
      const end = time + ms;
      for (;;) {
        const [next] = [...alarms].filter(({ due }) => due <= end).sort((one, other) => one.due - other.due);
        if (!next) break;
        alarms.delete(next);
        time = Math.max(time, next.due);
        next.work();
      }
      time = end;
    },
  };
}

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
