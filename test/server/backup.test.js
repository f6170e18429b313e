import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { asHost, HOST_KEY, newSet } from '../support/classroom.js';
import { COMMAND, execute, expectOneSentence, gauntlet, scratchFolder } from '../support/command.js';
import { startServer } from '../support/served.js';
import { questionsOf } from '../support/summit-rules.js';
import { openGauntlet, TerminalWindow } from '../support/terminal.js';

const RELEASED = 'test/fixtures/format-1/summit.sqlite';

/** The folder outlasts it. */
async function serveOn(home) {
  const server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY, GAUNTLET_HOME: home });
  onTestFinished(server.stop);
  return server;
}

const addSet = ({ url }) => newSet(url, questionsOf(2));

async function ownSetsIn(home) {
  const server = await serveOn(home);
  const sets = await asHost(server.url, 'sets');
  await server.stop();
  return sets.filter(({ isStarter }) => !isStarter).length;
}

function folderWith(database) {
  const home = scratchFolder();
  copyFileSync(database, join(home, 'server.sqlite'));
  return home;
}

test('a backup taken while serving is whole, and restoring it after a crash keeps what it replaces', async () => {
  const home = scratchFolder();
  const server = await serveOn(home);
  await addSet(server);
  expect(await gauntlet(home, 'serve', 'backup', 'monday')).toEqual({
    status: 0,
    stdout: 'Backed up to monday.\n',
    stderr: '',
  });
  expect(statSync(join(home, 'monday')).mode & 0o777).toBe(0o600);
  await addSet(server);
  expectOneSentence(await gauntlet(home, 'serve', 'backup', 'monday'), 2, /already exists/);
  expectOneSentence(await gauntlet(home, 'serve', 'restore', 'monday'), 2, server.url);

  await server.stop('SIGKILL');
  expect(statSync(join(home, 'server.sqlite-wal')).size).toBeGreaterThan(0);
  const [, kept] = /kept as (.*)/.exec((await gauntlet(home, 'serve', 'restore', 'monday')).stdout);
  expect([await ownSetsIn(home), await ownSetsIn(folderWith(kept))]).toEqual([1, 2]);
  expect(readdirSync(home).filter((name) => name.includes('.tmp'))).toEqual([]);
});

test("the first release's database is restored over a damaged one, which is kept as it was", async () => {
  const home = scratchFolder();
  copyFileSync(RELEASED, join(home, 'old'));
  writeFileSync(join(home, 'server.sqlite'), 'Dear diary. '.repeat(500));
  expectOneSentence(await gauntlet(home, 'serve', 'backup', 'copy'), 2, /is damaged/);
  const [, kept] = /kept as (.*)/.exec((await gauntlet(home, 'serve', 'restore', 'old')).stdout);
  expect([await ownSetsIn(home), readFileSync(kept, 'utf8')]).toEqual([1, 'Dear diary. '.repeat(500)]);
});

test('what is no backup is refused, and the database stays as it was', async () => {
  const home = folderWith(RELEASED);
  writeFileSync(join(home, 'text'), 'Dear diary. '.repeat(500));
  writeFileSync(join(home, 'empty'), '');
  copyFileSync(RELEASED, join(home, 'cut'));
  truncateSync(join(home, 'cut'), 10_000);
  const causes = {
    text: /is not a database/,
    empty: /not Gauntlet's/,
    cut: /is damaged/,
    missing: /no such file/,
    '.': /not a file/,
    'server.sqlite': /own database/,
  };
  for (const [file, cause] of Object.entries(causes))
    expectOneSentence(await gauntlet(home, 'serve', 'restore', file), 2, cause);
  expect(readFileSync(join(home, 'server.sqlite')).equals(readFileSync(RELEASED))).toBe(true);
  expect(existsSync(join(home, 'missing'))).toBe(false);
});

test('a backup that cannot be made says why, and leaves no file', async () => {
  const home = folderWith(RELEASED);
  expectOneSentence(await gauntlet(scratchFolder(), 'serve', 'backup', 'copy'), 2, /nothing to back up/);
  expectOneSentence(await gauntlet(home, 'serve', 'backup', 'no/copy'), 2, /no such file or folder/);
  const env = { ...process.env, GAUNTLET_HOME: home, DATABASE_URL: '' };
  const limited = [
    '-c',
    'ulimit -f 36; exec "$@"',
    '-',
    process.execPath,
    COMMAND,
    'serve',
    'backup',
    'copy',
  ];
  expectOneSentence(await execute('bash', limited, { cwd: home, env }), 2, /disk .*full/);
  expect(readdirSync(home).filter((name) => !name.startsWith('server.sqlite'))).toEqual([]);
});

test.for([
  ['backup', /pg_dump/],
  ['restore', /pg_restore/],
])('%s on PostgreSQL names the tool for it', async ([command, tool]) => {
  const env = { ...process.env, DATABASE_URL: 'postgres://gauntlet@127.0.0.1/gauntlet' };
  expectOneSentence(await execute(process.execPath, [COMMAND, 'serve', command, 'copy'], { env }), 2, tool);
});

test('a second server on a folder is told where the first is, even while that one sleeps', async () => {
  const home = scratchFolder();
  const first = await serveOn(home);
  process.kill(first.pid, 'SIGSTOP');
  const second = await gauntlet(home, 'serve', '--port', new URL(first.url).port);
  await first.stop('SIGKILL');
  expectOneSentence(second, 2, `already running on this data folder, at ${first.url}`);
  expect(await ownSetsIn(home)).toBe(0);
});

test('closing its terminal stops the server cleanly, with all in the one file', async () => {
  const home = scratchFolder();
  const window = openGauntlet(home, ['serve', '--port', '0', '--log', 'json'], {
    env: { GAUNTLET_HOST_KEY: HOST_KEY },
  });
  await addSet({ url: await vi.waitUntil(() => /is at (\S+)/.exec(window.output)?.[1], 20_000) });
  window.pty.destroy();
  expect(await window.exited).toBe(0);
  expect(await ownSetsIn(folderWith(join(home, 'server.sqlite')))).toBe(1);
});

test('a server that may write no more says so to the host and in its log, and goes on', async () => {
  const home = folderWith(RELEASED);
  const limited = ['-c', 'ulimit -f 300; exec "$@"', '-', process.execPath, COMMAND, 'serve', '--port', '0'];
  const window = new TerminalWindow('bash', limited, {
    env: { GAUNTLET_HOME: home, GAUNTLET_HOST_KEY: HOST_KEY },
  });
  onTestFinished(() => window.pty.kill());
  const url = await vi.waitUntil(() => /is at (\S+)/.exec(window.output)?.[1], 20_000);
  expect((await newSet(url, questionsOf(5000))).refusal).toMatch(/disk, which may be full/);
  await vi.waitUntil(() => /host\/sets failed.*disk/.test(window.output), 20_000);
  expect(await addSet({ url })).toMatchObject({ count: 2 });
});
