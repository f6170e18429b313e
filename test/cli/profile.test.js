import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';

const FIXTURE = resolve('test/fixtures/format-1/profile.json');
const TEXT = readFileSync(FIXTURE, 'utf8');
const STORED = JSON.parse(TEXT);
const NEWER = JSON.stringify({ ...STORED, version: 2 });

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
  expect(JSON.parse((await gauntlet(second, 'profile', 'export')).stdout)).toMatchObject(STORED);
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
  ['newer', NEWER, 'newer Gauntlet'],
  ['oversized', TEXT.padEnd(1_000_001), 'larger than the 1 MB'],
])('importing a profile that is %s changes nothing', async (_, contents, cause) => {
  const files = { 'profile.json': TEXT, 'new.json': contents };
  const home = homeWith(files);
  expectOneSentence(await gauntlet(home, 'profile', 'import', 'new.json'), 2, cause);
  expect(filesIn(home)).toEqual(files);
});

test.each([
  ['its backup is used', { 'profile.backup.json': TEXT }, STORED.level, 'the backup is used'],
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
