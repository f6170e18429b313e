import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { isRight } from './marking.ts';
import { numberReadings } from './numbers.ts';
import { shuffledOptions } from './option-order.ts';

test.each([
  ['choice', ['a', 'b'], ['b'], true],
  ['choice', ['a', 'b'], ['a', 'b'], false],
  ['multiple', ['a', 'b'], ['b', 'a'], true],
  ['multiple', ['a', 'b'], ['a'], false],
  ['multiple', ['a', 'b'], ['a', 'b', 'c'], false],
  ['typed', ["Côte d'Ivoire"], ['  côte  D’ivoire '], true],
  ['typed', ['año'], ['ano'], false],
])('a %s question with the key %j marks %j as %s', (kind, correct, response, expected) => {
  expect(isRight({ kind, correct }, response)).toBe(expected);
});

test.each([
  ['Straße', ['STRASSE', 'strasse', 'STRAẞE'], ['Strase']],
  ['İzmir', ['izmir', 'İZMİR', 'IZMIR', 'Izmir'], ['ızmır']],
  ['Diyarbakır', ['DİYARBAKIR', 'DIYARBAKIR'], ['diyarbakir', 'DİYARBAKİR']],
  ['Isparta', ['ısparta', 'isparta'], ['sparta']],
  ['Οδός', ['οδός', 'οδόσ', 'ΟΔΟΣ', 'ΟΔΌΣ'], ['οδος', 'όδος']],
  ['Côté', ['CÔTÉ', 'co\u0302te\u0301', '\u200ecôté'], ['côte', 'COTE']],
  ['1945', ['١٩٤٥', '１９４５'], ['1954']],
  ['10²', ['10^2'], ['102']],
  ['2½', ['2 1/2'], ['21/2']],
  ['H₂O', ['h2o'], ['ho']],
  ['x²', ['x^2', 'X2'], ['x']],
])('the typed answer %s', (key, rights, wrongs) => {
  const accepted = [...rights, ...wrongs].filter((typed) =>
    isRight({ kind: 'typed', correct: [key] }, [typed]),
  );
  expect(accepted).toEqual(rights);
});

test('a number is read back from how any language and any script write it', () => {
  const locale = fc.constantFrom('en', 'de', 'fr', 'de-CH', 'hi', 'ar-EG', 'fa', 'sv', 'he', 'bn', 'my');
  const script = fc.constantFrom(undefined, ...Intl.supportedValuesOf('numberingSystem'));
  fc.assert(
    fc.property(
      locale,
      script,
      fc.integer(),
      fc.constantFrom(1, 10, 1000),
      (tag, numberingSystem, whole, by) => {
        expect(numberReadings((whole / by).toLocaleString(tag, { numberingSystem }))).toContain(whole / by);
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  ['0.5', 0, ['0,5', '.5', ' 0.50 ', '1/2', '5e-1'], ['0.51', '5', '', 'half', '1/0']],
  ['1234', 0, ['1,234', '1.234', '1 234'], ['1,23', '12,34']],
  ['-3', 0, ['−3', '– 3', '\u200f-٣'], ['3']],
  ['2.5', 0, ['2 1/2', '2½', '2 ½', '2¹⁄₂', '٢٫٥', '۲ ۱/۲', '२.५', '２．５', '2·5', '2. 5'], ['21/2', '2 5']],
  ['10.5', 0, ['21/2', '10 1 / 2'], ['2 1/2', '2½']],
  ['-2.5', 0, ['-2 1/2', '−2½'], ['-1 1/2']],
  ['100', 0, ['10²', '10 ²', '10^2', '1e2', '١٠²', '一〇〇'], ['102', '10³']],
  ['102', 0, ['১০২'], ['10²', '10₂', '10 2', '1 0 2']],
  ['0.003', 0, ['3×10⁻³', '3 x 10^-3', '3·10^(-3)', '0,003', '0.003 0'], ['3×10³']],
  ['4096', 0, ['2¹²', '64²', '4 096', "4'096", '٤٬٠٩٦'], ['٤٫٠٩٦', '-64²']],
  ['1234567.5', 0, ['12,34,567.5', '1.234.567,5', '1\u202f234\u202f567,5'], ['1,234,567,5']],
  ['0.2', 0.1, ['0.3', '0.1'], ['0.31']],
])('the number %s, give or take %d', (key, tolerance, rights, wrongs) => {
  const accepted = [...rights, ...wrongs].filter((typed) =>
    isRight({ kind: 'number', correct: [key], tolerance }, [typed]),
  );
  expect(accepted).toEqual(rights);
});

test.each([
  [['x', 'y', 'z', 'All of the above'], 6],
  [['x', 'None of these', 'y', 'all of the mentioned'], 2],
  [['x', 'y', 'Both A and B'], 1],
  [['All mammals', 'Vitamins A and C', 'z'], 6],
])('the options %j have %i orders', (options, count) => {
  const random = seededRandom('test', '1');
  const orders = Array.from({ length: 200 }, () =>
    shuffledOptions({ kind: 'choice', options }, random).join(),
  );
  expect(new Set(orders).size).toBe(count);
});
