import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gauntlet, jsonLines, scratchFolder } from '../support/command.js';

const json = async (...args) => jsonLines(await gauntlet(scratchFolder(), ...args, '--json'));

test('a dealt level is one line, which check and fly take as a file', async () => {
  const home = scratchFolder();
  const { stdout } = await gauntlet(home, 'tract', 'deal', '--seed', 'any text', '--json');
  expect(stdout).toMatch(/^.+\n$/);
  const file = join(home, 'dealt.json');
  writeFileSync(file, stdout);
  expect(await json('tract', 'check', file)).toMatchObject([{ valid: true, warnings: [] }]);
  expect(await json('tract', 'fly', file, '-d', 'master')).toMatchObject([{ cleared: true, deaths: 0 }]);
});

test('show, sweep and sim take --sprint', async () => {
  const [[sprint], [classic]] = await Promise.all(
    [['--sprint'], []].map((flag) => json('maze', 'show', '--seed', '7', ...flag)),
  );
  expect([Object.keys(sprint), sprint.cells.length]).toEqual([Object.keys(classic), 400]);
  expect(await json('maze', 'sweep', '--sprint', '--seeds', '200')).toMatchObject([
    { seeds: 200, valid: 200 },
  ]);
  const [{ matches, rounds }] = await json('maze', 'sim', '--sprint', '--bot', 'master', '--seeds', '5');
  expect([matches, rounds >= 10]).toEqual([5, true]);
});
