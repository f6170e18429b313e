import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';

const stored = readFileSync('test/fixtures/format-1/match.json', 'utf8');
const maze = (...args) => gauntlet(scratchFolder(), 'maze', ...args);

function verify(text, ...flags) {
  const home = scratchFolder();
  writeFileSync(join(home, 'match.json'), text);
  return gauntlet(home, 'maze', 'verify', 'match.json', ...flags);
}

const edited = (fields) => JSON.stringify({ ...JSON.parse(stored), ...fields });

test('show prints one maze a line, in the documented shape', async () => {
  const mazes = jsonLines(await maze('show', '--seed', '7', '--count', '3', '--json'));
  const point = [expect.any(Number), expect.any(Number)];
  const places = { start: point, key: point, exit: point, compass: point };
  expect(mazes.map(({ seed }) => seed)).toEqual(['7', '8', '9']);
  expect(mazes[0]).toEqual({
    seed: '7',
    width: 32,
    height: 32,
    cells: Array(1024).fill(expect.any(Number)),
    players: [places, places],
    landmarks: Array(4).fill(point),
    artifacts: Array(2).fill(point),
  });
});

test('show draws the walls and things that its JSON lists', async () => {
  const [{ cells, players }] = jsonLines(await maze('show', '--seed', 'any text', '--json'));
  const rows = (await maze('show', '--seed', 'any text')).stdout.split('\n').slice(1);
  const glyphAt = ([x, y], dx = 0, dy = 0) => rows[2 * y + 1 + dy][2 * x + 1 + dx];
  const drawn = cells.map((_, index) => {
    const isOpen = (dx, dy) => Number(glyphAt([index % 32, index >> 5], dx, dy) === ' ');
    return isOpen(0, -1) + 2 * isOpen(1, 0) + 4 * isOpen(0, 1) + 8 * isOpen(-1, 0);
  });
  expect(drawn).toEqual(cells);
  expect(
    players
      .flatMap(Object.values)
      .map((point) => glyphAt(point))
      .join(''),
  ).toBe('@KEC&kec');
});

test('sweep validates 1,024 seeds unless told otherwise', async () => {
  const { status, stdout } = await maze('sweep');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^1024 of 1024 .*\n {2}Cycles +19\.\.19\n/)]);
  expect(jsonLines(await maze('sweep', '--seeds', '5', '--json'))).toMatchObject([{ seeds: 5, valid: 5 }]);
});

test('sim calls its times a model', async () => {
  const args = ['sim', '--bot', 'Master', '--against', 'novice', '--seeds', '2'];
  expect((await maze(...args)).stdout).toMatch(
    /^Master v Novice +median \d:\d\d.*won 2-0\nA model, not a playtest/,
  );
  const pairings = jsonLines(await maze('sim', '--seeds', '1', '--json'));
  expect(pairings).toMatchObject(Array(7).fill({ model: true, matches: 1, unfinished: 0 }));
});

test('verify passes a saved match', async () => {
  expect(await verify(stored)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Master bot won (exit)'),
  });
  expect(jsonLines(await verify(stored, '--json'))).toMatchObject([{ valid: true, result: { winner: 1 } }]);
});

test('verify fails a doctored one with status 1', async () => {
  const doctored = edited({ hash: '0'.repeat(64) });
  expectOneSentence(await verify(doctored), 1, /match.json does not verify: its seed/);
  expect(jsonLines(await verify(doctored, '--json'))).toMatchObject([{ valid: false }]);
});

test.each([
  ['is empty', ''],
  ['cut off', stored.slice(0, 900)],
  ['not a Gauntlet match', readFileSync('test/fixtures/format-1/profile.json')],
  ['match format 2', edited({ version: 2 })],
  ['rules version 2', edited({ rulesVersion: 2 })],
  ['"players.0.route"', stored.replace('"route":"', '"route":"X')],
  ['"players.0.times"', stored.replace('"route":"', '"route":"N')],
  ['larger than the 4 MB', ' '.repeat(4_000_001)],
])('verify refuses a file, with status 2: %s', async (cause, text) => {
  expectOneSentence(await verify(text), 2, cause);
});

test.each([
  ['--bot expert', 'no tier called "expert"'],
  ['--join BCDFGH', 'need --server'],
  ['--bot master --server 127.0.0.1:1', 'only one of --bot and --server'],
  ['--server 127.0.0.1:1 --join BCDFGH --quick', 'only one of --join and --quick'],
  ['--server 127.0.0.1:1 --seed 7', 'picks its own seeds'],
  ['--name a\x1b[2J', 'control characters'],
  ['--record nowhere/match.json', 'Cannot write'],
  ['--bot novice', 'needs a terminal'],
  ['--seed 7 show', 'options after "show"'],
  ['shw', 'not a command'],
  ['show --seed x --count 2', 'needs a whole number'],
  ['sweep --seeds 0', 'from 1 to'],
  ['verify missing.json', 'no such file'],
])('maze %j is refused', async (args, cause) => {
  expectOneSentence(await maze(...args.split(' ')), 2, cause);
});
