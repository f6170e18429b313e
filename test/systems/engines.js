// Debian's Firefox and WebKit, each driven by the protocol that it has: WebDriver BiDi, and classic WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from './programs.js';

const PATIENCE = { timeout: 60_000, interval: 300 };

function launch(program, argsFor, env) {
  const home = mkdtempSync(join(tmpdir(), 'gauntlet-browser-'));
  const child = spawn(program, argsFor(home), {
    env: { ...process.env, HOME: home, ...env },
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
}

async function firefox() {
  const port = await freePort();
  launch('firefox-esr', (home) => [
    '--headless',
    '--no-remote',
    '--profile',
    home,
    '--remote-debugging-port',
    port,
  ]);
  const socket = await vi.waitFor(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, 'open');
    return opening.on('error', () => {});
  }, PATIENCE);
  async function call(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (!result || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await call('session.new', { capabilities: {} });
  const [{ context }] = (await call('browsingContext.getTree', {})).contexts;
  return {
    goto: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await call('script.evaluate', { expression, target: { context }, awaitPromise: false })).result.value,
  };
}

async function webkit() {
  const port = await freePort();
  // Its sandbox needs namespaces that a container does not give.
  launch('xvfb-run', () => ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
  });
  async function call(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), PATIENCE);
  const { sessionId } = await call('session', { capabilities: {} });
  return {
    goto: (url) => call(`session/${sessionId}/url`, { url }),
    evaluate: (expression) =>
      call(`session/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };
