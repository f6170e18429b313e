import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitFormulas } from './formulas.ts';

const formulasIn = (text) => splitFormulas(text).flatMap(({ tex }) => tex ?? []);

test('finds formulas among text', () => {
  expect(splitFormulas('Is $x^2$ even?')).toEqual([
    { text: 'Is ' },
    { text: '$x^2$', tex: 'x^2' },
    { text: ' even?' },
  ]);
  expect(formulasIn('$2 + 2$, the $n$th, $$ \\pi $$ and $\\$5$')).toEqual(['2 + 2', 'n', ' \\pi ', '\\$5']);
  expect(formulasIn('At $5 each, what do $n$ cost?')).toEqual(['n']);
});

test.each([
  '$5 and $10',
  '$5-$10',
  '5$, 10$',
  '$ 5 or 6 $',
  '=$A$1',
  '$',
  '$$',
  '$a\nb$',
  `$${'x'.repeat(500)}$`,
])('leaves %j as text', (text) => expect(splitFormulas(text)).toEqual([{ text }]));

test('an escaped dollar sign starts nothing', () => {
  expect(splitFormulas('\\$a\\$')).toEqual([{ text: '$a$' }]);
});

test('loses no character', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'$$x1 \n{') }), (source) => {
      expect(splitFormulas(source).reduce((whole, { text }) => whole + text, '')).toBe(source);
    }),
  );
});
