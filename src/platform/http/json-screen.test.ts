import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { jsonScreen } from './json-screen.ts';

const codeOf = (text: string) => jsonScreen()(Buffer.from(text))?.coded?.code;

test('nesting is refused just past its limit, whatever the texts hold and wherever the parts are cut', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'[]{}"\\é,') });
  fc.assert(
    fc.property(texts, fc.boolean(), fc.nat(100), (text, isOver, cut) => {
      const depth = LIMITS.json.depth + Number(isOver);
      const bytes = Buffer.from(`${`[${JSON.stringify(text)},`.repeat(depth)}0${']'.repeat(depth)}`);
      const screen = jsonScreen();
      expect(Boolean(screen(bytes.subarray(0, cut)) ?? screen(bytes.subarray(cut)))).toBe(isOver);
    }),
  );
});

test('values and fields are counted to their limits', () => {
  const { values, fields } = LIMITS.json;
  const list = (length: number) => `[${Array(length).fill(0)}]`;
  const object = (length: number) => `{${Array(length).fill('"a":0')}}`;
  expect([list(values), list(values + 1), object(fields), object(fields + 1)].map(codeOf)).toEqual([
    undefined,
    expect.stringContaining('tooManyValues'),
    undefined,
    expect.stringContaining('tooManyFields'),
  ]);
});
