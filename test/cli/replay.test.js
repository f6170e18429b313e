import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';

const FIXTURES = resolve('test/fixtures/format-1');
const TEXT = readFileSync(join(FIXTURES, 'replay-master.json'), 'utf8');

function verify(contents, ...flags) {
  const home = scratchFolder();
  writeFileSync(join(home, 'run.json'), contents);
  return gauntlet(home, 'replay', 'verify', 'run.json', ...flags);
}

const withFields = (fields) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });

test.each(readdirSync(FIXTURES).filter((name) => name.startsWith('replay-')))(
  '%s of format 1 still verifies',
  async (name) => {
    const text = readFileSync(join(FIXTURES, name), 'utf8');
    expect(jsonLines(await verify(text, '--json'))).toMatchObject([
      { valid: true, outcome: JSON.parse(text).outcome },
    ]);
  },
);

test.each([
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['indentation and CRLF', JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n')],
  ['padding up to the size limit', TEXT.padEnd(4_000_000)],
])('it verifies with %s', async (_, contents) => {
  expect(await verify(contents)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('result win, score 50'),
  });
});

test.each([
  ['empty', '', 2, 'is empty'],
  ['cut off', TEXT.slice(0, 900), 2, 'is cut off'],
  ['binary', Buffer.from([0x89, 0x50, 0, 0xff, 1]), 2, 'is not JSON'],
  ['nested a million deep', '['.repeat(1e6) + ']'.repeat(1e6), 2, 'is not a Gauntlet replay'],
  ['a profile', readFileSync(join(FIXTURES, 'profile.json')), 2, 'is not a Gauntlet replay'],
  ['oversized', TEXT.padEnd(4_000_001), 2, 'larger than the 4 MB'],
  ['of a newer format', withFields({ version: 2 }), 2, 'newer Gauntlet'],
  ['of newer rules', withFields({ rulesVersion: 2 }), 2, 'newer Gauntlet'],
  ['of another game', withFields({ game: 'chess\x1b[2J' }), 2, '"chess?[2J", a game that'],
  ['too long', withFields({ ticks: 1e12 }), 2, '"ticks" is over its limit of 1000000'],
  ['full of junk inputs', withFields({ inputs: Array(1e6).fill(0) }), 2, '"inputs"'],
  [
    'altered in its outcome',
    withFields({ outcome: { result: 'win', score: 51 } }),
    1,
    'the outcome that it claims',
  ],
  [
    'altered in its inputs',
    withFields({ inputs: JSON.parse(TEXT).inputs.slice(1) }),
    1,
    /between ticks \d+ and \d+/,
  ],
  ['altered in its course', TEXT.replace('"x":50,', '"x":51,'), 1, 'its setup is not'],
])('a replay that is %s is refused', async (_, contents, status, cause) => {
  expectOneSentence(await verify(contents), status, cause);
});

test('an altered replay is also told in JSON', async () => {
  const result = await verify(withFields({ hashes: [] }), '--json');
  expect([result.status, ...jsonLines(result)]).toMatchObject([
    1,
    { valid: false, reason: expect.any(String) },
  ]);
});

test.each([
  ['absent.json', 'no such file'],
  ['.', 'it is a folder'],
  ['/dev/zero', 'larger than'],
])('watching %s is refused', async (path, cause) => {
  expectOneSentence(await gauntlet(scratchFolder(), 'replay', 'watch', path), 2, cause);
});
