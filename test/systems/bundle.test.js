// The zips as a teacher gets them: unpacked into an awkward folder, and started by their launchers.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { asHost, HOST_KEY, newSet, openBoard, openPhone } from '../support/classroom.js';
import { startServer } from '../support/served.js';
import { questionsOf } from '../support/summit-rules.js';
import { freePort } from './programs.js';

const scratch = mkdtempSync(join(tmpdir(), 'gauntlet-bundle-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

function unpack(folder, ...flags) {
  const zip = execFileSync('npm', ['run', 'bundle', '--', ...flags], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .at(-1);
  expect(statSync(zip).size).toBeLessThanOrEqual(60e6);
  execFileSync('unzip', ['-q', zip, '-d', folder]);
  expect(readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.node'))).toEqual([]);
}

const isUp = (url) =>
  fetch(`${url}healthz`).then(
    ({ ok }) => ok,
    () => false,
  );
const upload = (url, path, body) =>
  fetch(`${url}api/summit/host/${path}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${HOST_KEY}`, 'Content-Type': 'application/octet-stream' },
    body,
  });
const ownTitles = async (url) =>
  (await asHost(url, 'sets')).filter(({ isStarter }) => !isStarter).map(({ title }) => title);

async function backUpAndRestore(url) {
  const before = await ownTitles(url);
  const backup = await (
    await fetch(`${url}api/summit/host/computer/backup`, { headers: { Authorization: `Bearer ${HOST_KEY}` } })
  ).arrayBuffer();
  await newSet(url, questionsOf(1));
  expect(await (await upload(url, 'computer/restore', 'not a backup')).json()).toMatchObject({
    code: 'server.badBackup',
  });
  expect(await ownTitles(url)).toHaveLength(before.length + 1);
  expect((await upload(url, 'computer/restore', backup)).status).toBe(200);
  await expect.poll(() => ownTitles(url)).toEqual(before);
}

describe('on Linux', () => {
  const folder = join(scratch, 'Mme Côté\'s "jeux" $x');
  const tools = join(scratch, 'tools');
  const opened = join(scratch, 'opened');
  const envFor = (home) => ({ PATH: tools, GAUNTLET_HOME: home, GAUNTLET_HOST_KEY: HOST_KEY });
  const flagsFor = (port) => ['--host', '127.0.0.1', '--port', port];
  const run = (home, port, from = folder) =>
    spawnSync(join(from, 'start-gauntlet'), flagsFor(port), { env: envFor(home), encoding: 'utf8' });

  beforeAll(() => {
    unpack(folder);
    mkdirSync(tools);
    writeFileSync(join(tools, 'xdg-open'), `#!/bin/sh\necho "$1" >> ${opened}\n`, { mode: 0o755 });
  });

  test("it opens the teacher's page, once more on a second start, and restores and stops from there", async () => {
    const [home, port] = [join(scratch, 'home'), await freePort()];
    const url = `http://127.0.0.1:${port}/`;
    const server = spawn(join(folder, 'start-gauntlet'), flagsFor(port), {
      env: envFor(home),
      stdio: 'ignore',
    });
    onTestFinished(() => server.kill());
    const page = `${url}summit/host/#${new URLSearchParams({ key: HOST_KEY })}\n`;
    await expect.poll(() => readFileSync(opened, 'utf8')).toBe(page);
    expect(run(home, port)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`already running at ${url}`),
    });
    await expect.poll(() => readFileSync(opened, 'utf8')).toBe(page + page);
    await newSet(url, questionsOf(2));
    await backUpAndRestore(url);
    const { key } = await asHost(url, 'teachers', { name: 'Mr Roy' });
    expect(
      (await fetch(`${url}api/summit/host/computer/backup`, { headers: { Authorization: `Bearer ${key}` } }))
        .status,
    ).toBe(403);
    const exited = once(server, 'exit');
    await asHost(url, 'computer/stop', {});
    expect((await exited)[0]).toBe(0);

    // The same file, on this Node and its SQLite.
    const installed = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY }, home);
    expect(await ownTitles(installed.url)).toEqual(['Test']);
    await installed.stop();
  });

  test('what stops a start is said, and nothing is stored', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    onTestFinished(() => other.close());
    const home = join(scratch, 'unused');
    expect(run(home, other.address().port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Another program is using port'),
    });
    expect(readdirSync(home)).not.toContain('server.sqlite');
    expect(run(join(tools, 'xdg-open', 'home'), 0).stderr).toContain('cannot save in its data folder');
    copyFileSync(join(folder, 'start-gauntlet'), join(tools, 'start-gauntlet'));
    expect(run(home, 0, tools).stderr).toContain('Unzip');
  });
});

test('under Wine, the Windows bundle imports a file, serves a lesson, is killed, and comes back whole', async () => {
  const folder = join(scratch, "Mme Côté's jeux");
  unpack(folder, '--target', 'windows-x64');
  const env = {
    ...process.env,
    LANG: 'C.UTF-8',
    WINEPREFIX: join(scratch, 'wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'winebrowser.exe,winemenubuilder.exe,mscoree,mshtml=',
    GAUNTLET_HOME: 'C:\\Données',
    GAUNTLET_HOST_KEY: HOST_KEY,
  };
  // It ends every process of this prefix, and no other.
  const killAll = () => ['-k', '-w'].map((flag) => spawnSync('wineserver', [flag], { env }));
  onTestFinished(killAll);
  spawnSync('winecfg', ['-v', 'win10'], { env, stdio: 'ignore' });
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  async function start() {
    // Node cannot write to a pipe under Wine, and Wine reads a bare "start-" as its START command.
    const log = openSync(join(scratch, 'wine.log'), 'a');
    spawn('wine', ['cmd', '/c', '.\\start-gauntlet.cmd', '--host', '127.0.0.1', '--port', port], {
      cwd: folder,
      env,
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    await expect
      .poll(async () => (await isUp(url)) || readFileSync(join(scratch, 'wine.log'), 'utf8'))
      .toBe(true);
  }

  await start();
  const outcome = await (
    await upload(
      url,
      'sets/import?name=Quiz.csv',
      'Question,A,B,Key\nOne?,right,wrong,A\nTwo?,wrong,right,B\n',
    )
  ).json();
  expect(outcome).toMatchObject({ set: { count: 2 } });
  const game = await asHost(url, 'games', { setId: outcome.set.id, options: { timeLimits: false } });
  const [board, phone] = await Promise.all([
    openBoard(url, game.code),
    openPhone(url, game.code, { name: 'Zoë' }),
  ]);
  onTestFinished(() => [board, phone].map((link) => link.close()));
  board.send({ type: 'start' });
  await phone.act();
  killAll();
  expect(await isUp(url)).toBe(false);
  await start();
  while (phone.view.right < 2) await phone.act();
  expect((await asHost(url, `games/${game.id}/report`)).pupils).toMatchObject([
    { name: 'Zoë', asked: 2, right: 2 },
  ]);
  await backUpAndRestore(url);
});
