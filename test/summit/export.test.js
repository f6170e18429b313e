import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import temml from 'temml';
import { expect, test } from 'vitest';
import { formOf, questionOf } from '../../src/classroom/web/library/form.ts';
import { splitFormulas } from '../../src/questions/formulas.ts';
import { readQuiz } from '../../src/questions/import/read.ts';
import { isArranged, QUESTION_KINDS } from '../../src/questions/question.ts';
import { STARTER_SETS } from '../../src/questions/starters/index.ts';
import { faultIn, tidyQuestion } from '../../src/questions/validity.ts';
import { PNG } from '../support/quiz-files.js';
import { formatSetCsv, formatSetFile, safeCsv } from '../support/set-files.js';

const read = (content) => readQuiz({ name: 'quiz', bytes: Buffer.from(content) });

const FIRST_KINDS = ['choice', 'multiple', 'trueFalse', 'typed', 'number'];

const text = fc.string({
  unit: fc.constantFrom(...'=+-@\'",;\t\n $<{Aab12é山', 'True', 'Question'),
  maxLength: 6,
});
const number = fc.double({ noNaN: true, noDefaultInfinity: true });
const question = fc
  .record({
    kind: fc.constantFrom(...QUESTION_KINDS),
    text,
    options: fc.array(text, { minLength: 2, maxLength: 5 }),
    explanation: text,
    seconds: fc.option(fc.integer({ min: 5, max: 900 }), { nil: undefined }),
    tolerance: number.map(Math.abs),
    value: number,
    step: fc.integer({ min: 1, max: 3 }),
    prompts: fc.uniqueArray(text, { minLength: 2, maxLength: 4 }),
    wildcards: fc.boolean(),
  })
  .map(({ value, step, ...draft }) => {
    const { kind, options, prompts, tolerance } = draft;
    const keys = {
      number: step === 1 ? [String(value), '7'] : [String(value)],
      matching: prompts.map((_, place) => options[(place * step) % options.length]),
      ordering: options.toReversed(),
    };
    const correct = keys[kind] ?? options.filter((_, place) => place % step === step - 1);
    return tidyQuestion({ ...draft, correct, tolerances: step === 1 ? [tolerance, 2 * tolerance] : [] });
  })
  .filter((each) => !faultIn(each));

test.each([
  ['JSON', (set) => formatSetFile(set, new Map())],
  ['CSV', formatSetCsv],
])('our %s reads back to the same questions', (_, format) =>
  fc.assert(
    fc.asyncProperty(fc.array(question, { minLength: 1 }), async (questions) => {
      const reading = await read(format({ title: 'Any', questions }));
      expect([reading.format, reading.questions, reading.skipped]).toEqual(['gauntlet', questions, []]);
    }),
    { numRuns: 300 },
  ),
);

test('the editor gives back a question that was not touched', () => {
  // Pupils get pairs and orders shuffled, so the editor need not keep their options' order.
  const settled = (each) => (isArranged(each.kind) ? { ...each, options: each.options.toSorted() } : each);
  fc.assert(
    fc.property(question, (each) => void expect(settled(questionOf(formOf(each)))).toEqual(settled(each))),
  );
});

test('no text in a CSV can start a formula', () => {
  expect(parse(safeCsv([['=1+1', '+1', '-1', '@a', '\t=1', "'tis", -1]]), { bom: true })).toEqual([
    ["'=1+1", "'+1", "'-1", "'@a", "'\t=1", "'tis", '-1'],
  ]);
});

test('a set of format 1 still opens, with its picture', async () => {
  const { title, questions, pictures, skipped, warnings } = await read(
    readFileSync('test/fixtures/format-1/quiz.json'),
  );
  expect([title, questions.map(({ kind }) => kind), skipped, warnings]).toEqual([
    'Five kinds',
    FIRST_KINDS,
    [],
    [],
  ]);
  expect(pictures.get(questions[0].picture)).toEqual(PNG);
});

test.each([1, 2])('a set is written as format %i only if it needs no newer one', async (version) => {
  const file = readFileSync(`test/fixtures/format-${version}/quiz.json`, 'utf8');
  const reading = await read(file);
  expect(JSON.parse(formatSetFile(reading, reading.pictures))).toEqual({ ...JSON.parse(file), version });
});

test.each([...STARTER_SETS])('%s has five kinds, explanations and sound formulas', (_, { questions }) => {
  expect(new Set(questions.map(({ kind }) => kind))).toEqual(new Set(FIRST_KINDS));
  expect(questions.filter((each) => faultIn(each) || !each.explanation)).toEqual([]);
  const pieces = questions
    .flatMap((each) => [each.text, each.explanation, ...each.options])
    .flatMap(splitFormulas);
  for (const { text, tex } of pieces)
    expect(tex ? temml.renderToString(tex, { throwOnError: true }) : text).not.toContain('$');
});
