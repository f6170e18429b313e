import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyNamed } from '../../../platform/terminal/keys.ts';
import { DuckKey } from './duck-key.ts';

const DOWN = keyNamed('down');

/** The times at which the runner stands up, given those of the Downs from a terminal with no releases. */
function standTimes(downs, flyerUntil = 0) {
  const duck = new DuckKey();
  const stands = [];
  let isDucking = false;
  for (let now = 0; now < 10_000; now++) {
    if (isDucking && duck.shouldStand(now, now < flyerUntil)) {
      isDucking = false;
      duck.forget();
      stands.push(now);
    }
    if (downs.includes(now) && duck.down(DOWN, now, false, isDucking)) isDucking = true;
  }
  return stands;
}

test('a held key ducks throughout, and stands 120 ms after its last repeat', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 180, max: 660 }),
      fc.integer({ min: 10, max: 110 }),
      fc.integer({ min: 1, max: 40 }),
      (delay, gap, count) => {
        const downs = [0, ...Array.from({ length: count }, (_, repeat) => delay + repeat * gap)];
        expect(standTimes(downs)).toEqual([downs.at(-1) + 120]);
      },
    ),
  );
});

test('one tap lasts 700 ms, and a second ends it sooner', () => {
  expect(standTimes([0])).toEqual([700]);
  expect(standTimes([0, 300])).toEqual([420]);
  expect(standTimes([0, 1000])).toEqual([700, 1700]);
});

test('no taps stand the runner up while a flyer is next, and none make the duck stick', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2000), { minLength: 1 }), (downs) => {
      expect(standTimes(downs, 3000)).toEqual([3000]);
    }),
  );
});

test('where releases are reported, only a press ducks and only a lost key stands by itself', () => {
  const duck = new DuckKey();
  expect(duck.down(DOWN, 0, true, false)).toBe(true);
  expect(duck.down(keyNamed('down', false, 'repeat'), 500, true, true)).toBe(false);
  expect(duck.shouldStand(60_000, false)).toBe(false);
  duck.loseTrack(60_000);
  expect(duck.shouldStand(60_000, true)).toBe(false);
  expect(duck.shouldStand(60_000, false)).toBe(true);
});
