// The last commit as a user gets it: cloned, or installed outside the checkout from a tarball or a git URL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { execute } from '../support/command.js';
import { TerminalWindow } from '../support/terminal.js';
import { startRun } from '../support/terminal-runner.js';

const scratch = mkdtempSync(join(tmpdir(), 'gauntlet-install-'));
const clone = join(scratch, 'clone');
const SET_UP_MS = 240_000;
const STRICTLY = ['--allowJs', '--checkJs', '--strict', '--noEmit', '--module', 'nodenext'];

// What `npm run` adds would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);

async function succeed(cwd, file, ...args) {
  const { status, stdout, stderr } = await execute(file, args, { cwd, env });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** From the board to a first loss, and back out. */
async function playOnce(cwd, file, args) {
  const home = mkdtempSync(join(scratch, 'home-'));
  const window = new TerminalWindow(file, args, { cwd, env: { ...env, GAUNTLET_HOME: home } });
  onTestFinished(() => window.close());
  await window.until('a challenge awaits', SET_UP_MS);
  window.send('4\r');
  await startRun(window);
  await window.until('The gauntlet claims another.');
  await window.press('x', 'a challenge awaits');
  window.send('q');
  expect(await window.exited).toBe(0);
  expect(JSON.parse(readFileSync(join(home, 'profile.json'), 'utf8')).records['dino_run/master'].plays).toBe(
    1,
  );
}

beforeAll(() => succeed('.', 'git', 'clone', '--quiet', '.', clone));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('npm start sets up a fresh clone and plays', () => playOnce(clone, 'npm', ['start']));

async function tarball() {
  await succeed(clone, 'npm', 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', async () => `git+file://${clone}`],
])('installed from %s', (name, source) => {
  const project = join(scratch, name);
  const command = join(project, 'node_modules/.bin/gauntlet');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await succeed(project, 'npm', 'install', '--prefer-offline', await source());
  });

  test('it plays', () => playOnce(project, command, []));

  test('it serves the arcade', async () => {
    const server = spawn(command, ['serve', '--port', '0'], {
      env: { ...env, GAUNTLET_HOME: join(project, 'home') },
    });
    onTestFinished(() => server.kill());
    const [url] = String(await once(server.stdout, 'data')).match(/http\S+/);
    const [script] = (await (await fetch(url)).text()).match(/assets\/[^"]+\.js/);
    expect((await fetch(url + script)).status).toBe(200);
  });

  test('the example wins its challenge, and type-checks strictly against the exports', async () => {
    copyFileSync(join(project, 'node_modules/gauntlet-arcade/examples/embed.js'), join(project, 'embed.js'));
    expect(await succeed(project, 'node', 'embed.js')).toMatch(
      /25\/25 traps dodged.*\+100% level XP.*Level 2/s,
    );
    await succeed(project, resolve('node_modules/.bin/tsc'), ...STRICTLY, 'embed.js');
  });

  test("Tract's example clears a level and type-checks, and editors can find the level schema", async () => {
    copyFileSync(join(project, 'node_modules/gauntlet-arcade/examples/tract.js'), join(project, 'tract.js'));
    expect(await succeed(project, 'node', 'tract.js')).toMatch(/^cleared in /m);
    await succeed(project, resolve('node_modules/.bin/tsc'), ...STRICTLY, 'tract.js');
    const schema = createRequire(join(project, 'tract.js'))('gauntlet-arcade/tract/level.schema.json');
    expect(schema.required).toContain('segments');
  });
});

test.each([
  ['a tarball', tarball],
  ['a git URL', async () => `git+file://${clone}`],
])('installed globally from %s, it is small, warns of no engine, and serves', async (name, source) => {
  const prefix = join(scratch, `global from ${name}`);
  await succeed(
    scratch,
    'npm',
    'install',
    '--global',
    '--prefix',
    prefix,
    '--prefer-offline',
    await source(),
  );
  const installed = join(prefix, 'lib/node_modules/gauntlet-arcade');
  expect(lstatSync(installed).isDirectory(), 'a folder, not a link to a temporary clone').toBe(true);
  expect(Number.parseInt(await succeed(installed, 'du', '-sk', '.'), 10) * 1024).toBeLessThanOrEqual(50e6);
  await succeed(
    installed,
    'npm',
    'install',
    '--dry-run',
    '--omit=dev',
    '--engine-strict',
    '--ignore-scripts',
    '--prefix',
    mkdtempSync(join(scratch, 'strict-')),
    await tarball(),
  );
  const server = spawn(join(prefix, 'bin/gauntlet'), ['serve', '--port', '0'], {
    env: { ...env, GAUNTLET_HOME: join(prefix, 'home') },
  });
  onTestFinished(() => server.kill());
  const [url] = String(await once(server.stdout, 'data')).match(/http\S+/);
  expect((await fetch(`${url}summit/`)).status).toBe(200);
});
