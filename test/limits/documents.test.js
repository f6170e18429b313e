// Stored files at their limits and far past them, through the built command with a small heap.
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeReplay } from '../../src/core/replay.ts';
import { formatReplay } from '../../src/core/replay-file.ts';
import { STAND } from '../../src/games/runner/rules/body.ts';
import { checkLevel } from '../../src/games/tract/levels/check.ts';
import { LEVELS } from '../../src/games/tract/levels/registry.ts';
import { packControls } from '../../src/games/tract/rules/controls.ts';
import { TRACT_RULES } from '../../src/games/tract/rules/run.ts';
import { setupFor } from '../../src/games/tract/rules/setup.ts';
import { fixture } from '../fuzz/samples.js';
import { COMMAND, execute, scratchFolder } from '../support/command.js';
import { recorded } from '../support/leaderboard.js';
import { courseOf } from '../support/runs.js';

/** With `length`, the file is made that long without filling the disk. */
async function run(words, text, length) {
  const home = scratchFolder();
  const file = join(home, 'given.json');
  writeFileSync(file, text);
  if (length) truncateSync(file, length);
  const args = ['--max-old-space-size=128', COMMAND, ...words.split(' '), file];
  const { status, stdout, stderr } = await execute(process.execPath, args, {
    env: { ...process.env, GAUNTLET_HOME: home },
  });
  return `${status}: ${stdout}${stderr}`;
}

const filled = (text, bytes) => text + ' '.repeat(bytes - Buffer.byteLength(text));

test.each([
  ['profile import', 'profile', 1],
  ['replay verify', 'replay-tract', 4],
  ['maze verify', 'match', 4],
  ['tract check', 'level', 0.5],
  ['summit check', 'quiz', 10],
])('%s takes a %s of %d MB, and refuses one of 3 GB', async (words, name, megabytes) => {
  const text = JSON.stringify(fixture(name));
  expect(await run(words, filled(text, megabytes * 1e6))).toMatch(/^0: /);
  expect(await run(words, text, 3e9)).toMatch(RegExp(`^[12]: .*larger than the ${megabytes} MB`, 's'));
});

test('a replay may have 1,000,000 ticks and 200,000 inputs', async () => {
  const course = courseOf('novice', [10_000, 'groundSmall']);
  const setup = { ...course, tuning: { ...course.tuning, baseSpeed: 0.01, maxSpeed: 0.01 } };
  const inputs = (count) => Array.from({ length: count }, (_, index) => [index + 1, STAND]);
  const replay = recorded(setup, inputs(200_000));
  expect(await run('replay verify', formatReplay(replay))).toMatch(/^0: Verified.* in 99\d{4} ticks/);
  const crowded = formatReplay({ ...replay, inputs: inputs(300_000) });
  expect(await run('replay verify', crowded)).toMatch(/^2: .*"inputs" is over its limit of 200000/);
});

test('a replay of Tract may have 1,000,000 ticks and 200,000 inputs', async () => {
  // Into the wall, life after life.
  const inputs = Array.from({ length: 200_000 }, (_, index) => [
    5 * (index + 1),
    packControls({ x: 1, y: index % 2, brake: true, fire: index % 2 === 1, quit: index === 199_999 }),
  ]);
  const replay = makeReplay(TRACT_RULES, setupFor(LEVELS[0], 'master'), inputs, 1e6);
  expect(await run('replay verify', formatReplay(replay))).toMatch(/^0: Verified: Tract.* in 1000000 ticks/);
  expect(await run('replay verify', formatReplay({ ...replay, ticks: 1e9, inputs: [] }))).toMatch(
    /^2: .*"ticks" is over its limit of 1000000/,
  );
});

test('a match of fewer than 100,000 moves a player can be verified', async () => {
  const match = fixture('match');
  const BACK = { N: 'S', E: 'W', S: 'N', W: 'E' };
  function pacing(moves) {
    const times = Array.from({ length: moves }, (_, index) => (index + 1) * match.timing.cooldownMs);
    const players = match.players.map(({ name, route: [way] }) => ({
      name,
      route: ''.padEnd(moves, way + BACK[way]),
      times,
    }));
    return JSON.stringify({
      ...match,
      players,
      result: { winner: 0, reason: 'resigned', atMs: times.at(-1) },
    });
  }
  expect(await run('maze verify', pacing(99_999))).toMatch(/^0: /);
  expect(await run('maze verify', pacing(100_000))).toMatch(/^1: .*ran past the 100000 moves/);
  expect(await run('maze verify', pacing(190_000))).toMatch(
    /^2: .*"players.0.route" is over its limit of 100000/,
  );
});

const gates = (count) => ({ s: 200, type: 'gate', count });

test.each([
  ['members in a group', 50, (count) => ({ events: [gates(count)] })],
  ['things in sight', 120, (count) => ({ events: Array(count / 10).fill(gates(10)) })],
  ['characters in its name', 60, (count) => ({ name: 'x'.repeat(count) })],
  ['characters in its id', 60, (count) => ({ id: 'x'.repeat(count) })],
])('a level may have so many %s: %i', (_, most, fields) => {
  const check = (count) => checkLevel(JSON.stringify({ ...fixture('level'), ...fields(count) }));
  expect(check(most).level).toBeDefined();
  expect(check(10 * most)).toMatchObject({ errors: [{ message: expect.stringMatching(`\\b${most}\\b`) }] });
});
