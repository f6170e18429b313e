import { expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { isRight } from './marking.ts';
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
  ['0.5', 0, ['0,5', '.5', ' 0.50 ', '1/2', '5e-1'], ['0.51', '5', '', 'half', '1/0']],
  ['1234', 0, ['1,234', '1.234', '1 234'], ['1,23', '12,34']],
  ['-3', 0, ['−3'], ['3']],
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
