import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonParts } from './slices.ts';

test('JSON in parts is the same text as JSON in one', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.option(fc.jsonValue(), { nil: undefined })), (value) => {
      expect([...jsonParts(value)].join('')).toBe(JSON.stringify(value));
    }),
  );
});
