import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { execute, expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';
import { edited, FIXTURE_LEVEL, FIXTURE_TEXT, levelWith } from '../support/tract-levels.js';

/** Runs `gauntlet tract` beside a file called mine.json. */
function tract(contents, ...args) {
  const home = scratchFolder();
  writeFileSync(join(home, 'mine.json'), contents);
  return gauntlet(home, 'tract', ...args);
}

const idsOf = (result) => jsonLines(result).map(({ id }) => id);

test('check takes all five levels, or one by any of its names', async () => {
  const all = await tract('', 'check', '--json');
  expect(idsOf(all)).toEqual(['L1_mouth', 'L2_esophagus', 'L3_stomach', 'L4_small_intestine', 'L5_colon']);
  const file = resolve('src/games/tract/levels/L4_small_intestine.json');
  for (const name of ['l4_SMALL_intestine', 'L4', '4', 'Small intestine', file]) {
    expect(jsonLines(await tract('', 'check', name, '--json'))).toEqual([jsonLines(all)[3]]);
  }
});

test('an error exits with 1, and a warning with 0', async () => {
  const narrow = await tract(JSON.stringify(levelWith([], { radius: 5 })), 'check', 'mine.json', '--json');
  expect(narrow).toMatchObject({ status: 1, stderr: 'stub did not pass the check.\n' });
  expect(jsonLines(narrow)).toMatchObject([
    {
      valid: false,
      minClearance: 2,
      errors: [expect.stringMatching(/^stub: segments\[0\] "Tube" at s 0: /)],
    },
  ]);
  const stray = await tract(JSON.stringify(levelWith([], {}, { next: 'nowhere' })), 'check', 'mine.json');
  expect(stray).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^stub passes\n.*warning +stub: next: /s),
  });
});

test.each([
  ['broken JSON', '{\n  "id": }', 'mine.json: line 2, column 9: '],
  [
    'a million events',
    JSON.stringify(levelWith(Array(1e6).fill({ s: 1, type: 'gate' }))),
    'at most 1000 events',
  ],
])('%s is a finding for check, and unreadable for the others', async (_, text, sentence) => {
  const checked = await tract(text, 'check', 'mine.json', '--json');
  expect(checked.status).toBe(1);
  expect(jsonLines(checked)).toEqual([
    { id: 'mine.json', valid: false, errors: [expect.stringContaining(sentence)], warnings: [] },
  ]);
  expectOneSentence(await tract(text, 'sim', 'mine.json'), 2, sentence);
});

test('a file in UTF-16 gives what a clean one does', async () => {
  const wide = Buffer.from(`\ufeff${FIXTURE_TEXT.replaceAll('\n', '\r\n')}`, 'utf16le');
  const clean = await tract('', 'check', FIXTURE_LEVEL);
  expect(clean.stdout).toContain('every_field passes');
  expect(await tract(wide, 'check', 'mine.json')).toEqual(clean);
});

test("sim draws a bar for each beat, and a level's text cannot steer the terminal", async () => {
  const text = edited((level) => (level.segments[0].name = 'Lips\x1b[2J\n'));
  const { stdout } = await tract(text, 'sim', 'mine.json');
  expect(stdout).toMatch(/ 0 +\d\.\d\d {2}█+·* {2}Lips\?\[2J\?\n +300 .*Loop\n$/);
  const [{ pressure, times }] = jsonLines(await tract(text, 'sim', 'mine.json', '--json'));
  expect(pressure).toHaveLength(2);
  expect(Object.keys(times)).toEqual(['speedrun', 'par', 'timid']);
});

test("the guide's example prints what the guide says, and can be cleared on every tier", async () => {
  const guide = readFileSync('docs/levels.md', 'utf8');
  const [, level] = guide.match(/```json\n(.*?)```/s);
  const shown = [...guide.matchAll(/^\$ gauntlet tract (\w+) mine\.json\n([^$`]+)/gm)];
  expect(shown.map(([, command]) => command)).toEqual(['check', 'sim']);
  for (const [, command, output] of shown)
    expect((await tract(level, command, 'mine.json')).stdout).toBe(output);
  const flights = jsonLines(await tract(level, 'fly', 'mine.json', '-d', 'ALL', '--json'));
  expect(flights.map(({ difficulty, cleared }) => `${difficulty} ${cleared}`)).toEqual(
    ['novice', 'apprentice', 'journeyman', 'master'].map((tier) => `${tier} true`),
  );
});

test('a recorded flight verifies, is watched in the browser, and shows an edit', async () => {
  const home = scratchFolder();
  const [flown] = jsonLines(await gauntlet(home, 'tract', 'fly', 'L1', '--record', 'r.json', '--json'));
  expect(flown).toMatchObject({ id: 'L1_mouth', difficulty: 'novice', cleared: true });
  const [verdict] = jsonLines(await gauntlet(home, 'replay', 'verify', 'r.json', '--json'));
  expect(verdict).toMatchObject({ valid: true, game: 'tract', level: 'L1_mouth', standard: true });
  expect(verdict.ticks / 60).toBeCloseTo(flown.time, 1);
  expectOneSentence(await gauntlet(home, 'replay', 'watch', 'r.json'), 2, 'drop the file on the arcade');
  const replay = JSON.parse(readFileSync(join(home, 'r.json'), 'utf8'));
  replay.setup.tuning.ship.hull++;
  writeFileSync(join(home, 'r.json'), JSON.stringify(replay));
  expectOneSentence(await gauntlet(home, 'replay', 'verify', 'r.json'), 1, 'has been altered');
});

test('a level that cannot be beaten exits with 1, and says where and why', async () => {
  const events = [
    { s: 20, type: 'checkpoint' },
    { s: 30, type: 'boss', id: 'tapeworm', span: 30 },
  ];
  const result = await tract(JSON.stringify(levelWith(events)), 'fly', 'mine.json');
  expect(result).toMatchObject({ status: 1, stderr: 'The autopilot did not clear stub on Novice.\n' });
  expect(result.stdout).toMatch(/not cleared.*\n {2}from boss phase 1 .* escaped \d+\n$/);
});

test('noisy flights follow their seed, and their deaths add up by checkpoint', async () => {
  const surges = {
    s: 100,
    type: 'hazard',
    id: 'surge',
    size: 1.3,
    rho: 0.5,
    count: 4,
    spread: 40,
    turn: 150,
  };
  const text = JSON.stringify(levelWith([{ s: 50, type: 'checkpoint' }, surges], { length: 260 }));
  const fly = async (seed) =>
    jsonLines(
      await tract(
        text,
        'fly',
        'mine.json',
        '-d',
        'master',
        '--noise',
        '1',
        '--runs',
        '2',
        '--seed',
        seed,
        '--json',
      ),
    )[0];
  const first = await fly('a');
  expect(first.deaths).toBeGreaterThan(0);
  expect(first).toMatchObject({
    noise: 1,
    runs: 2,
    deathsPerCheckpoint: [
      { s: 0, deaths: 0 },
      { s: 50, deaths: first.deaths },
    ],
  });
  expect(await fly('a')).toEqual(first);
  expect(await fly('b')).not.toEqual(first);
});

test.each([
  [['check', 'L2_esofagus'], 'did you mean "L2_esophagus"'],
  [['check', 'gone.json'], 'no such file'],
  [['fly', '-d', 'god'], 'no tier called "god"'],
  [['fly', '--noise', '2'], 'from 0 to 1'],
  [['fly', '--runs', '3'], 'go with --noise'],
  [['fly', '--record', 'r.json'], 'one level, one tier and one run'],
  [['fly', 'L1', '--record', 'gone/r.json'], 'Cannot write'],
])('tract %j is refused', async (args, cause) => expectOneSentence(await tract('', ...args), 2, cause));

test('the example flies a level through the export, as the command does', async () => {
  const [{ time, score }] = jsonLines(await tract('', 'fly', 'L2', '--json'));
  const { stdout } = await execute(process.execPath, ['examples/tract.js']);
  expect(stdout).toContain(`cleared in ${time.toFixed(2)} s with ${score} points`);
});
