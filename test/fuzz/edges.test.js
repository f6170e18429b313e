// Odd input that fuzzing reaches only by chance, with what it must give.
import { expect, onTestFinished, test, vi } from 'vitest';
import { typeset } from '../../src/classroom/web/typeset.ts';
import { RUNNER_CHALLENGE } from '../../src/games/runner/cabinet.ts';
import { serviceUrl } from '../../src/platform/service-url.ts';
import { settle } from '../../src/progress/settle.ts';
import { readQuiz } from '../../src/questions/import/read.ts';
import { countingPage } from './counting-page.js';
import { fixture } from './samples.js';

test("a profile's counts stop at the most that its file may hold", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const { gameType } = RUNNER_CHALLENGE;
  const records = { [`${gameType}/master`]: { plays: most, wins: most, best: 50, pace: 100 } };
  const before = { ...fixture('profile'), level: 1_000_000, xp: most, prestige: most, records };
  const report = { gameType, mode: 'master', result: 'win', score: 1, playedMs: 0 };
  const { profile, paid } = settle(before, [RUNNER_CHALLENGE], report);
  expect(paid).not.toBeNull();
  expect(profile).toMatchObject({ xp: most, prestige: most, records });
});

test('half a character in a question, or one that the end of a title splits, becomes a question mark', async () => {
  const bytes = Buffer.from('[{"question":"ab\\ud800","correct_answer":"😀","incorrect_answers":["y"]}]');
  expect(await readQuiz({ name: `${'x'.repeat(119)}😀`, bytes })).toMatchObject({
    title: `${'x'.repeat(119)}?`,
    questions: [{ text: 'ab?', correct: ['😀'] }],
  });
});

test.each([
  ['carriage returns', 'Dear all', '\r', 'x', /no format/],
  ['line separators', 'Dear all', '\u2028', 'x', /no format/],
  ['spaces after a bracket', '[', ' ', 'x', /no format/],
])('a million %s are refused without a hang', async (_, before, unit, after, cause) => {
  const bytes = Buffer.from(before + unit.repeat(1e6) + after);
  await expect(readQuiz({ name: 'quiz', bytes })).rejects.toThrow(cause);
});

test('a million digits or accents in a cell are read without a hang', async () => {
  const row = `x${'\u0301\u0323'.repeat(5e5)},North,${'1'.repeat(1e6)}x`;
  expect(
    await readQuiz({ name: 'quiz', bytes: Buffer.from(`Question,Answer,Seconds\n${row}\n`) }),
  ).toMatchObject({
    questions: [{ text: `x${'\u0323'.repeat(15)}${'\u0301'.repeat(15)}` }],
    warnings: [expect.stringContaining('not a number of seconds')],
  });
});

test('a password that cannot be decoded is refused, and not repeated', () => {
  onTestFinished(vi.unstubAllEnvs);
  const read = (password) => {
    vi.stubEnv('SOME_URL', `redis://:${password}@example.org`);
    return serviceUrl('SOME_URL', ['redis']).password;
  };
  expect(read('caf%C3%A9')).toBe('caf%C3%A9');
  expect(() => read('100%beef')).toThrow(/^SOME_URL must look like (?!.*beef)/);
});

test('a formula that defines a macro, or asks for very many columns, is not typeset', () => {
  onTestFinished(vi.unstubAllGlobals);
  vi.stubGlobal('document', countingPage());
  const columns = (count) => String.raw`\begin{alignedat}{${count}} a &= 1 \end{alignedat}`;
  expect(typeset(columns(2))).toHaveLength(1);
  for (const tex of [columns(100), columns('1e3'), String.raw`\def\a{x}\a`])
    expect(typeset(tex)).toBeUndefined();
});
