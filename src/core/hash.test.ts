import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_HASH, mixData, sameData } from './hash.ts';

test('data is the same as what JSON makes of it, in any order of keys', () => {
  fc.assert(fc.property(fc.jsonValue(), (data) => sameData(data, JSON.parse(JSON.stringify(data)))));
  expect(sameData({ a: -0, b: [1], c: undefined }, { b: [1], a: 0 })).toBe(true);
});

test.each([
  [true, 'true'],
  [null, 'null'],
  [[], {}],
  [[1], [1, 2]],
  [{ a: 1 }, { a: 1, b: null }],
  [{}, JSON.parse('{"__proto__":{}}')],
])('%j is not %j', (left, right) => {
  expect([sameData(left, right), sameData(right, left)]).toEqual([false, false]);
});

test('data that only shares a hash is not the same', () => {
  const seen = new Map();
  const dataOf = (index) => ({ score: index, ticks: (index * 7919) % 1009 });
  let index = 0;
  while (!seen.has(mixData(EMPTY_HASH, dataOf(index)))) seen.set(mixData(EMPTY_HASH, dataOf(index)), index++);
  expect(sameData(dataOf(index), dataOf(seen.get(mixData(EMPTY_HASH, dataOf(index)))))).toBe(false);
});
