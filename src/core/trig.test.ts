import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, sin } from './trig.ts';

test('sines and cosines are within 1e-9 of the true values', () => {
  fc.assert(
    fc.property(fc.double({ min: -1e5, max: 1e5, noNaN: true }), (angle) => {
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-9);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-9);
    }),
  );
});
