import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Starts the built `gauntlet serve` on a free port, with a data folder that goes when it stops. */
export async function startServer() {
  const home = mkdtempSync(join(tmpdir(), 'gauntlet-'));
  const server = spawn(process.execPath, ['dist/cli/gauntlet.js', 'serve', '--port', '0'], {
    env: { ...process.env, GAUNTLET_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  async function stop() {
    server.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  }
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { url, home, stop };
  }
  await stop();
  throw new Error('gauntlet serve ended without giving its address.');
}
