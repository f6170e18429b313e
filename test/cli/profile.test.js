import {
  chmodSync,
  cpSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import {
  COMMAND,
  execute,
  expectOneSentence,
  gauntlet,
  jsonLines,
  scratchFolder,
} from '../support/command.js';

const FIXTURE = resolve('test/fixtures/format-1/profile.json');
const TEXT = readFileSync(FIXTURE, 'utf8');
const STORED = JSON.parse(TEXT);
/** As this release saves it. */
const SAVED = { ...STORED, version: 2 };
const NEWER = JSON.stringify({ ...STORED, version: 3 });

function homeWith(files) {
  const home = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(home, name), contents);
  return home;
}

const filesIn = (home) =>
  Object.fromEntries(readdirSync(home).map((name) => [name, readFileSync(join(home, name), 'utf8')]));

test('a new profile is level 1 and prestige 1, with Gauntlet Run waiting, and looking writes nothing', async () => {
  const home = scratchFolder();
  expect(jsonLines(await gauntlet(home, 'profile', '--json'))).toMatchObject([
    { level: 1, xp: 0, prestige: 1, fishing: 1, achievements: [], waiting: ['dino_run'] },
  ]);
  expect((await gauntlet(home, 'profile')).stdout).toContain('Level 1, 0/100 XP');
  expect(filesIn(home)).toEqual({});
});

test('a profile of format 1 opens whole, and survives export and import', async () => {
  const [first, second] = [homeWith({ 'profile.json': TEXT }), scratchFolder()];
  const exported = join(first, 'exported.json');
  expect(await gauntlet(first, 'profile', 'export', exported)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect((await gauntlet(second, 'profile', 'import', exported)).status).toBe(0);
  expect(JSON.parse((await gauntlet(second, 'profile', 'export')).stdout)).toMatchObject(SAVED);
});

test('an import takes what PowerShell saves, and keeps a copy of the profile that it replaces', async () => {
  const former = JSON.stringify({ ...STORED, level: 9 });
  const home = homeWith({ 'profile.json': former, 'new.json': Buffer.from(`\ufeff${TEXT}`, 'utf16le') });
  const { stdout } = await gauntlet(home, 'profile', 'import', 'new.json');
  expect(readFileSync(stdout.match(/kept as (.*)\.\n/)[1], 'utf8')).toBe(former);
  expect(jsonLines(await gauntlet(home, 'profile', '--json'))[0].level).toBe(STORED.level);
});

test.each([
  ['cut off', TEXT.slice(0, 200), 'is cut off'],
  ['out of range', JSON.stringify({ ...STORED, fishing: 31 }), '"fishing" is over its limit of 30'],
  ['foreign', '{"level":99}', 'is not a Gauntlet profile'],
  ['a way out of its folder', JSON.stringify({ ...STORED, bestRuns: { '../a-b': '' } }), '"bestRuns'],
  ['newer', NEWER, 'newer Gauntlet'],
  ['oversized', TEXT.padEnd(1_000_001), 'larger than the 1 MB'],
])('importing a profile that is %s changes nothing', async (_, contents, cause) => {
  const files = { 'profile.json': TEXT, 'new.json': contents };
  const home = homeWith(files);
  expectOneSentence(await gauntlet(home, 'profile', 'import', 'new.json'), 2, cause);
  expect(filesIn(home)).toEqual(files);
});

test.each([
  [
    'its backup is used',
    { 'profile.backup.json': TEXT.replace('"version": 1', '"version": 2') },
    STORED.level,
    'the backup is used',
  ],
  ['a new one begins if there is no backup', {}, 1, 'a new profile begins'],
  ['so is a damaged backup', { 'profile.backup.json': '{"lev' }, 1, 'a new profile begins'],
])('a damaged profile is set aside, and %s', async (_, backup, level, told) => {
  const files = { 'profile.json': TEXT.slice(0, 99), ...backup };
  const home = homeWith(files);
  const first = await gauntlet(home, 'profile', '--json');
  expect([first.status, jsonLines(first)[0].level]).toEqual([0, level]);
  expect(first.stderr).toMatch(
    new RegExp(`^[^\n]*cut off.*kept as .*profile.damaged-\\d+.json.*${told}.\n$`),
  );
  expect(Object.values(filesIn(home))).toEqual(expect.arrayContaining(Object.values(files)));
  expect(await gauntlet(home, 'profile', '--json')).toEqual({ ...first, stderr: '' });
});

test.each([[['profile', '--json']], [['profile', 'import', FIXTURE]]])(
  'a newer profile is left untouched by %j',
  async (args) => {
    const files = { 'profile.json': NEWER, 'profile.backup.json': TEXT };
    const home = homeWith(files);
    expectOneSentence(await gauntlet(home, ...args), 2, 'newer Gauntlet');
    expect(filesIn(home)).toEqual(files);
  },
);

test.each(['profile.json', '.'])(
  'with %s read-only, the profile is shown but never written',
  async (name) => {
    const home = homeWith({ 'profile.json': TEXT });
    chmodSync(join(home, name), 0o555);
    const shown = await gauntlet(home, 'profile', '--json');
    const imported = await gauntlet(home, 'profile', 'import', FIXTURE);
    chmodSync(join(home, name), 0o755);
    expect([shown.status, jsonLines(shown)[0].level, shown.stderr]).toEqual([
      0,
      STORED.level,
      expect.stringContaining('read-only'),
    ]);
    expectOneSentence(imported, 2, 'read-only');
    expect(filesIn(home)).toEqual({ 'profile.json': TEXT });
  },
);

test('best runs travel with their profile, and the copy kept before an import brings them back', async () => {
  const [first, second] = [scratchFolder(), scratchFolder()];
  cpSync('test/fixtures/format-1/home', first, { recursive: true });
  const runs = filesIn(join(first, 'replays'));
  await gauntlet(first, 'profile', 'export', join(second, 'exported.json'));
  await gauntlet(second, 'profile', 'import', 'exported.json');
  expect(filesIn(join(second, 'replays'))).toEqual(runs);
  const { stdout } = await gauntlet(first, 'profile', 'import', FIXTURE);
  expect(filesIn(join(first, 'replays'))).toEqual({});
  await gauntlet(first, 'profile', 'import', stdout.match(/kept as (.*)\.\n/)[1]);
  expect(filesIn(join(first, 'replays'))).toEqual(runs);
  expect((await gauntlet(first, 'profile', 'export')).stdout).toBe(
    readFileSync(join(second, 'exported.json'), 'utf8'),
  );
});

/** Runs `words` where no file may pass 1,024 bytes, which cuts a write short as a full disk does. */
const withSmallFiles = (home, words) =>
  execute('bash', ['-c', `ulimit -f 1; "$0" "$1" ${words}`, process.execPath, COMMAND], {
    cwd: home,
    env: { ...process.env, GAUNTLET_HOME: home },
  });

test('a write that is cut short says so, and leaves every file whole', async () => {
  const small = JSON.stringify(STORED);
  const files = { 'profile.json': small, 'profile.backup.json': small, 'old.json': TEXT };
  const home = homeWith(files);
  for (const words of ['profile import old.json', 'profile export old.json']) {
    expectOneSentence(await withSmallFiles(home, words), 2, 'larger than this system allows');
    expect(filesIn(home)).toEqual(files);
  }
  expectOneSentence(await withSmallFiles(home, 'profile export > piped.json'), 2, 'the output file');
});

test('a damaged profile opens from its backup even when it cannot be mended', async () => {
  const home = homeWith({ 'profile.json': '{"cut', 'profile.backup.json': TEXT });
  const shown = await withSmallFiles(home, 'profile --json');
  expect([shown.status, jsonLines(shown)[0].prestige]).toEqual([0, STORED.prestige]);
  expect(shown.stderr).toMatch(/the backup is used.*Cannot write/);
});

test('a file is replaced through its link, with its mode, though the rename is refused at first', async () => {
  const home = homeWith({
    'profile.json': TEXT,
    'real.json': '',
    'scanner.cjs': `const fs = require('node:fs'), { renameSync } = fs;
      let refusals = 3;
      fs.renameSync = (...paths) => {
        if (refusals-- > 0) throw Object.assign(new Error(), { code: 'EPERM' });
        renameSync(...paths);
        console.log('renamed');
      };`,
  });
  chmodSync(join(home, 'real.json'), 0o600);
  symlinkSync('real.json', join(home, 'link.json'));
  const args = ['--require', './scanner.cjs', COMMAND, 'profile', 'export', 'link.json'];
  const env = { ...process.env, GAUNTLET_HOME: home };
  expect(await execute(process.execPath, args, { cwd: home, env })).toMatchObject({ stdout: 'renamed\n' });
  expect(JSON.parse(filesIn(home)['real.json'])).toEqual(SAVED);
  expect(lstatSync(join(home, 'link.json')).isSymbolicLink()).toBe(true);
  expect(statSync(join(home, 'real.json')).mode & 0o777).toBe(0o600);
});
