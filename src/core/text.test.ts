import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable, wrap } from './text.ts';

test('wrapping keeps every character and never passes the width', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 200 }), fc.integer({ min: 1, max: 40 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.filter((line) => line.length > width)).toEqual([]);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
  );
  expect(wrap('run, dodge and leap', 10)).toEqual(['run, dodge', 'and leap']);
});

test('control and direction characters are made harmless, and letters are left', () => {
  expect(printable('\x1b[2J\x9b\n\u202eñ走')).toBe('?[2J???ñ走');
});
