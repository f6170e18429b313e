import { expect, test } from 'vitest';
import { Quality } from './quality.ts';

/** A machine whose full picture takes `fullMs`, on a screen that shows frames only at its own rate. */
function play(quality: Quality, seconds: number, fullMs: number, hertz: number) {
  let [changes, fps, frames] = [0, 0, 0];
  for (let time = 0; time < seconds; time += 1 / fps) {
    const before = quality.resolution;
    fps = hertz / Math.ceil((fullMs / 1000) * before * before * hertz);
    quality.note(1 / fps);
    frames++;
    if (quality.resolution !== before) changes++;
  }
  return { changes, fps: frames / seconds };
}

test.each([24, 30, 50, 60, 144])('a fast machine ends with every pixel on a %i Hz screen', (hertz) => {
  const quality = new Quality(true);
  play(quality, 10, 2, hertz);
  expect(quality.resolution).toBe(1);
  expect(play(quality, 300, 2, hertz).changes).toBe(0);
});

test.each([
  [25, 60],
  [60, 60],
  [150, 60],
  [60, 144],
  [90, 90],
])('a picture of %i ms at %i Hz is soon above 30 fps, and does not hunt', (fullMs, hertz) => {
  const quality = new Quality(true);
  play(quality, 3, fullMs, hertz);
  expect(play(quality, 2, fullMs, hertz).fps).toBeGreaterThan(30);
  expect(play(quality, 300, fullMs, hertz).changes).toBeLessThanOrEqual(8);
});

test('the picture sharpens again when the load passes', () => {
  const quality = new Quality(false);
  play(quality, 5, 150, 60);
  expect(quality.resolution).toBeLessThan(0.5);
  play(quality, 30, 5, 60);
  expect(quality.resolution).toBe(1);
});

test('a step that is out of reach does not delay the way back from a busy moment', () => {
  const quality = new Quality(false);
  play(quality, 60, 60, 60);
  const settled = quality.resolution;
  play(quality, 1, 200, 60);
  expect(quality.resolution).toBeLessThan(settled);
  play(quality, 8, 60, 60);
  expect(quality.resolution).toBe(settled);
});

test('a machine too slow for any picture keeps the smallest', () => {
  const quality = new Quality(false);
  play(quality, 20, 900, 60);
  expect(quality.resolution).toBeLessThan(0.3);
  expect(play(quality, 60, 900, 60).changes).toBe(0);
});

test('frames so slow that the clock cuts them all to one length are not taken for a slow screen', () => {
  const quality = new Quality(false);
  for (let frame = 0; frame < 300; frame++) quality.note(0.1);
  expect(quality.resolution).toBeLessThan(0.3);
});

test('a hitch or a pause changes nothing', () => {
  const quality = new Quality(true);
  for (const odd of [2, 0, 0.3]) {
    quality.note(odd);
    expect(play(quality, 2, 5, 60).changes).toBe(0);
  }
  expect(quality.resolution).toBe(1);
});

test('without a graphics card, a short dip keeps half the pixels across, and a long one does not', () => {
  const quality = new Quality(false);
  const dip = (frames: number) => Array.from({ length: frames }, () => quality.note(1 / 28));
  dip(45);
  expect(quality.resolution).toBe(0.5);
  dip(20);
  expect(quality.resolution).toBe(0.44);
});

test.each([35, 36, 38])(
  'without a graphics card, a picture of %i ms tries no width that must fail',
  (fullMs) => {
    const quality = new Quality(false);
    const shares = Array.from({ length: 3000 }, () => {
      quality.note((fullMs / 1000) * quality.resolution);
      return quality.resolution;
    });
    expect(shares.at(-1)).toBe(0.6);
    expect(Math.max(...shares)).toBe(0.6);
  },
);
