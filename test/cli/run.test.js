import { expect, test } from 'vitest';
import { generateCourse } from '../../src/games/runner/rules/course.ts';
import {
  COMMAND,
  execute,
  expectOneSentence,
  gauntlet,
  jsonLines,
  scratchFolder,
} from '../support/command.js';

const run = (line) => gauntlet(scratchFolder(), ...line.split(' ').filter(Boolean));

test('course prints one JSON object a seed, whatever the case of the tier', async () => {
  const courses = jsonLines(await run('run course -d MASTER --seed 7 --count 3 --json'));
  expect(courses).toEqual(['7', '8', '9'].map((seed) => generateCourse('master', seed)));
  expect(Object.keys(courses[0])).toEqual(['difficulty', 'seed', 'window', 'obstacles']);
  expect(Object.keys(courses[0].obstacles[0])).toEqual(['x', 'kind']);
});

test('counting goes on exactly past the largest safe number', async () => {
  const courses = jsonLines(await run('run course --seed 9007199254740992 --count 2 --json'));
  expect(courses.map(({ seed }) => seed)).toEqual(['9007199254740992', '9007199254740993']);
});

test('course draws a window before each trap that needs a jump', async () => {
  const { stdout } = await run('run course -d novice --seed 7');
  const strips = stdout.split('\n').slice(1);
  const row = (offset) =>
    strips
      .filter((_, index) => index % 4 === offset)
      .map((line) => line.slice(8).padEnd(72))
      .join('');
  const starts = (text, pattern) => [...text.matchAll(pattern)].map(({ index }) => index);
  const traps = starts(row(1), /\^+/g);
  const windows = starts(row(3), /=+/g);
  expect([traps.length, windows.length]).toEqual([15, 15]);
  expect(traps.filter((x, index) => !(x - windows[index] > 1 && x - windows[index] < 9))).toEqual([]);
});

test('course prints a stretch of Endless, with its pits', async () => {
  const [{ obstacles, window }] = jsonLines(await run('run course --endless --seed 7 --length 5000 --json'));
  expect([obstacles[0].x, window]).toEqual([50, 7]);
  expect(obstacles.at(-1).x).toSatisfy((x) => x > 4940 && x < 5000);
  expect(obstacles.find(({ kind }) => kind === 'pit')).toEqual({
    x: expect.any(Number),
    kind: 'pit',
    width: expect.any(Number),
  });
});

test('the daily course is the endless track of the UTC date, in any time zone', async () => {
  const env = { ...process.env, TZ: 'Pacific/Kiritimati' };
  const dates = [new Date()];
  const [daily] = jsonLines(
    await execute(process.execPath, [COMMAND, 'run', 'course', '--daily', '--json'], { env }),
  );
  dates.push(new Date());
  expect(dates.map((date) => `daily-${date.toISOString().slice(0, 10)}`)).toContain(daily.seed);
  expect(jsonLines(await run(`run course --endless --seed ${daily.seed} --json`))).toEqual([daily]);
});

test('sweep proves every tier', async () => {
  const sweeps = jsonLines(await run('run sweep --seeds 20 --json'));
  expect(sweeps.map(({ difficulty, proved }) => `${difficulty} ${proved}`)).toEqual([
    'novice 20',
    'apprentice 20',
    'journeyman 20',
    'master 20',
  ]);
  expect((await run('run sweep -d master --seeds 5')).stdout).toMatch(
    /5 of 5 courses proved.*combos.*model wins/s,
  );
});

test('a seed cannot steer the terminal', async () => {
  const { stdout } = await run('run course --seed \x1b[2J');
  expect([stdout.includes('\x1b'), stdout.includes('seed ?[2J')]).toEqual([false, true]);
});

test('a reader that stops early is no error', async () => {
  const line = `set -o pipefail; "${process.execPath}" "${COMMAND}" run course --seed 1 --count 900000 --json | head -c 2`;
  expect(await execute('bash', ['-c', line])).toEqual({ status: 0, stdout: '{"', stderr: '' });
});

test.each([
  ['', 'needs a terminal'],
  ['run -d master', 'needs a terminal'],
  ['run -d expert', 'no tier called "expert": choose from novice, apprentice, journeyman, master'],
  ['run -d', 'argument missing'],
  ['run --sed 7', "Unknown option '--sed' (did you mean --seed?)"],
  ['rnu', '"rnu" is not a command of "gauntlet"'],
  ['run master', '"master" is not a command of "run"'],
  ['replay', 'gauntlet replay verify FILE'],
  ['replay verify', 'Missing required argument'],
  ['run --endless --daily', 'only one of'],
  ['run --daily --seed 1', 'leave out --seed'],
  ['run --record missing/run.json', 'Cannot write missing/run.json: there is no such file or folder'],
  ['run --record .', 'it is a folder'],
  ['run -d master course', 'Put the options after "course"'],
  ['run course --seed abc --count 2 --json', 'needs a whole number, not "abc"'],
  ['run course --count 0', '--count takes a whole number from 1 to 1000000, not "0"'],
  ['run course --length 50', '--length goes with --endless'],
  ['run course --endless --length 1000001', '--length takes a whole number'],
  ['run sweep --seeds 1e3', '--seeds takes a whole number'],
])('"gauntlet %s" is refused in one sentence', async (line, cause) => {
  expectOneSentence(await run(line), 2, cause);
});

test.each(['--help', 'help run', 'run course --help', '--version'])('"gauntlet %s" answers', async (line) => {
  expect(await run(line)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^(Usage: gauntlet|\d+\.\d+)/),
    stderr: '',
  });
});
