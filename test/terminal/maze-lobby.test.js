// Alone in its file: the proxy belongs to the running test, so none may run beside it.
import { expect } from 'vitest';
import { slowProxy } from '../support/proxy.js';
import { startServer } from '../support/served.js';
import { test } from '../support/terminal-test.js';

test('a guest waits for an absent maker under the remembered name, and can quit on a dead network', async ({
  arcade,
  onTestFinished,
}) => {
  const server = await startServer();
  onTestFinished(server.stop);
  const maker = arcade.open(['maze', '--server', server.url, '--name', 'Wren']);
  await maker.until(/Room code (\w+)/);
  await expect
    .poll(async () => (await arcade.profile()).settings['player.name'], { timeout: 20_000 })
    .toBe('Wren');
  const again = arcade.open(['maze', '--server', server.url]);
  const [, code] = await again.until(/Room code (\w+)/);
  again.pty.kill('SIGKILL');
  await again.exited;

  const proxy = await slowProxy(server.url);
  const guest = arcade.open(['maze', '--server', proxy.url, '--name', 'Finch', '--join', code]);
  await guest.until('Wren is away. The race starts when they are back.');
  proxy.mute();
  guest.send('q');
  // Left to itself, the socket waits 30 s or more.
  await expect.poll(() => Promise.race([guest.exited, 'running']), { timeout: 15_000 }).toBe(0);
});
