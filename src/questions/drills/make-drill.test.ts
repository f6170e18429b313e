import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn, tidyQuestion } from '../validity.ts';
import { DRILL_LEVELS, DRILL_TOPICS, drillId, parseDrillId } from './drill-id.ts';
import { DRILL_LENGTH, makeDrill } from './make-drill.ts';

/** The second route: the engine works out the very text that a pupil reads. */
function valueIn(text, x) {
  const code = text
    .replaceAll('$', '')
    .replace(/\\frac\{(.*?)\}\{(.*?)\}/g, '(($1)/($2))')
    .replace(/\\sqrt\{(.*?)\}/g, 'Math.sqrt($1)')
    .replace(/\^\{(.*?)\}/g, '**($1)')
    .replace(/\\times|×| of /g, '*')
    .replace(/\\div|÷/g, '/')
    .replaceAll('−', '-')
    .replaceAll('%', '/100')
    .replace(/(\d)([x(])/g, '$1*$2');
  return new Function('x', `return ${code}`)(x);
}

const isSame = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b));

function holds(equation, x) {
  const [first, ...rest] = equation.split(' = ').map((side) => valueIn(side, x));
  return rest.every((value) => isSame(value, first));
}

/** For each wording, the equation that a right answer `x` satisfies. */
const MEANINGS = [
  [/^What is (.*)\?$/, 'x = $1'],
  [/^Write (.*) as one power\.$/, 'x = $1'],
  [/^Solve (.*)\.$/, '$1'],
  [/^Increase (.*) by (.*)\.$/, 'x = $1 + $1 * $2'],
  [/^Decrease (.*) by (.*)\.$/, 'x = $1 - $1 * $2'],
  [/^After a rise of (.*), a price is (\d+)\..*/, 'x + x * $1 = $2'],
  [/^After a fall of (.*), a price is (\d+)\..*/, 'x - x * $1 = $2'],
];

const answerIn = (option) => valueIn(option.replace('x = ', ''));
const equationsIn = (text) => text.match(/\$[^$]* = [^$]*\$|[(−\d][\d.()×÷+− ]* = [\d.()×÷+−= ]*\d/g) ?? [];
const seeds = fc.stringMatching(/^[a-z0-9]{1,12}$/);
const everyLevel = DRILL_TOPICS.flatMap((topic) => DRILL_LEVELS.map((level) => [topic, level]));

test.each(everyLevel)('%s, level %i: the key alone is right, and the working is true', (topic, level) => {
  const property = fc.property(seeds, (seed) => {
    const { questions } = makeDrill({ topic, level, seed });
    expect(new Set(questions.map(({ text }) => text)).size).toBe(DRILL_LENGTH);
    for (const question of questions) {
      const { text, options, correct, explanation } = question;
      const equation = text.replace(...MEANINGS.find(([wording]) => wording.test(text)));
      const key = answerIn(correct[0]);
      const working = equationsIn(explanation);
      expect(faultIn(tidyQuestion(question))).toBeUndefined();
      expect(new Set(options.map(answerIn)).size, text).toBe(4);
      expect(
        options.filter((option) => holds(equation, answerIn(option))),
        text,
      ).toEqual(correct);
      expect(working.filter((step) => !holds(step, key))).toEqual([]);
      expect(valueIn(working.at(-1).split(' = ').at(-1)), explanation).toBe(key);
      expect([text, explanation, ...options].join()).not.toMatch(/\de[+-]|\.\d{7}|NaN/);
    }
  });
  fc.assert(property, { numRuns: 12 });
});

test('wrong options are the mistakes that pupils make', () => {
  const optionsOf = (topic, level, text) =>
    Array.from({ length: 200 }, (_, seed) => makeDrill({ topic, level, seed: String(seed) }).questions)
      .flat()
      .find((question) => question.text === text).options;
  expect(optionsOf('fractions', 2, 'What is $\\frac{1}{2} + \\frac{1}{3}$?')).toContain('$\\frac{2}{5}$');
  expect(optionsOf('decimals', 3, 'What is 0.3 × 0.2?')).toContain('0.6');
  expect(optionsOf('operations', 1, 'What is 72 − 38?')).toContain('46');
});

test('an id gives the same drill again, and another seed another', () => {
  const drill = { topic: 'fractions', level: 2, seed: 'a-1' };
  expect(makeDrill(parseDrillId(drillId(drill)))).toEqual(makeDrill(drill));
  expect(makeDrill({ ...drill, seed: 'a-2' })).not.toEqual(makeDrill(drill));
  for (const id of ['drill-fractions-4-a', 'drill-constructor-1-a', 'drill-fractions-2-', 'starter-maths'])
    expect(parseDrillId(id)).toBeUndefined();
});
