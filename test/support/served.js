import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { storageFor } from './databases.js';

/** `SERVER_NODE` names another Node for the server alone, such as the bundle's. */
const NODE = process.env.SERVER_NODE ?? process.execPath;

/** Starts the built `gauntlet serve` on a free port, with a data folder that goes when it stops. */
export async function startServer(flags = [], env = {}, home = mkdtempSync(join(tmpdir(), 'gauntlet-'))) {
  const server = spawn(NODE, ['dist/cli/gauntlet.js', 'serve', '--port', '0', ...flags], {
    env: { ...process.env, ...(await storageFor(env.GAUNTLET_HOME ?? home)), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    server[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  if (!env.REDIS_URL) server.stderr.pipe(process.stderr);
  const exited = once(server, 'close');
  async function stop(signal) {
    server.kill(typeof signal === 'string' ? signal : 'SIGTERM');
    const [status] = await exited;
    rmSync(home, { recursive: true, force: true });
    return status;
  }
  /** Kills it outright, and starts another on the same port and data once `whileDown` is done. */
  async function crashAndRestart(moreFlags = [], whileDown = () => {}) {
    server.kill('SIGKILL');
    await exited;
    await whileDown();
    return startServer([...flags, ...moreFlags, '--port', new URL(url).port], env, home);
  }
  await Promise.race([once(server.stdout, 'data'), exited]);
  const [url] = /http:\S+/.exec(output.stdout) ?? [];
  if (url) return { url, home, stop, crashAndRestart, output, pid: server.pid };
  await stop();
  throw new Error(`gauntlet serve ended without giving its address. ${output.stderr}`);
}

/** The last line that a server with no key of the caller's prints as it starts. */
export function invitationOf({ url, home }) {
  const key = readFileSync(join(home, 'host.key'), 'utf8');
  return `To host Summit, open this private link: ${url}summit/host/#key=${key}`;
}
