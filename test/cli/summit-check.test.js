import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';

function check(content, ...flags) {
  const home = scratchFolder();
  writeFileSync(join(home, 'quiz'), content);
  return gauntlet(home, 'summit', 'check', 'quiz', ...flags);
}

const SHEET = 'Question,A,B,Answer\nUp?,North,South,A\nDown?,North,South,E\n';

test('prints what it read and what it skipped', async () => {
  const [json, words] = await Promise.all([check(SHEET, '--json'), check(SHEET)]);
  expect([json.status, words.status]).toEqual([0, 0]);
  expect(jsonLines(json)).toMatchObject([
    {
      format: 'sheet',
      questions: [{ kind: 'choice', text: 'Up?', options: ['North', 'South'], correct: ['North'] }],
      skipped: [{ row: 3, reason: 'the key "E" names no option' }],
      warnings: [expect.stringMatching(/^Row 3: .*until it is given a right answer/)],
      keyless: [{ row: 3, text: 'Down?' }],
      columns: ['question', 'option', 'option', 'key'].map((role) => ({ role })),
      doubts: [],
    },
  ]);
  expect(words.stdout).toMatch(/\* North.*Read 1 question from a spreadsheet.*Skipped row 3/s);
});

test('fails the check of a file with no question', async () => {
  const result = await check('Question,Correct Answer,Incorrect Answer 1\n', '--json');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/Gimkit.*no questions/) });
  expect(jsonLines(result)[0].questions).toEqual([]);
});

test('asks for a separator, and uses it', async () => {
  expectOneSentence(await check('a//b\nc//d'), 2, /perhaps "\/\/".*--separator/);
  expect(jsonLines(await check('a//b\nc//d', '--json', '--separator', '//'))[0].questions).toHaveLength(2);
});

test('refuses a file that is missing, empty or too large', async () => {
  expectOneSentence(await gauntlet(scratchFolder(), 'summit', 'check', 'gone.csv'), 2, /no such file/);
  expectOneSentence(await check('', '--json'), 2, /is empty/);
  expectOneSentence(await check(Buffer.alloc(10_000_001)), 2, /10 MB/);
});
