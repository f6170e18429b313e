// The sky and the bare mountain, painted once for each size and weather.

import { at } from '../../../../../core/lists.ts';
import { clamp } from '../../../../../core/numbers.ts';
import { bake, type Pen, type Picture } from '../../../../../platform/browser/pen.ts';
import { LOOKS, type Look, type Tones } from './palette.ts';
import { patches, scatter, stand, zigzag } from './pixels.ts';
import { SPRITES } from './sprites.ts';
import { reachAt, type Trail } from './trail.ts';

interface Peak {
  readonly x: number;
  readonly y: number;
  readonly seed: number;
  readonly depth: number;
  /** Half its width, so far below its top. */
  spread(down: number): number;
}

/** The colour of a pixel, given how much light it gets, from 0 to 3. */
type Ground = (x: number, y: number, light: number) => string;

const dither = (x: number, y: number) => ((x + y) % 2) - 0.5;

/** Lit from the left, with a crooked spine and gullies that fan out from the top. */
function paintPeak(pen: Pen, { x: top, y: topY, seed, depth, spread }: Peak, ground: Ground): void {
  for (let down = 0; down < depth; down++) {
    const y = Math.round(topY + down);
    const rough = (side: number) =>
      Math.min(1, down / 14) * (5 * zigzag(down / 13, seed + side) + 1.5 * zigzag(down / 3, seed - side));
    const half = spread(down);
    const spine = top + down * 0.14 + Math.min(16, down * 0.4) * zigzag(down / 15, seed);
    const right = Math.min(pen.context.canvas.width, top + half + rough(1));
    for (let x = Math.max(0, Math.round(top - half + rough(2))); x < right; x++) {
      // A lesser peak melts into the slope behind it.
      if (down > depth * (0.72 + 0.28 * patches(x / 7, y / 9, seed))) continue;
      const fan = (x - top + 3 * zigzag(y / 5, seed)) / (half + 24);
      const relief = patches(fan * (4 + depth / 36), down / 34, seed) + 0.35 * patches(x / 4, y / 3, seed);
      const light = (x < spine ? 2.55 : 0.75) + 1.15 * relief + 0.14 * dither(x, y);
      pen.rect(ground(x, y, clamp(Math.round(light), 0, 3)), x, y);
    }
  }
}

function paintRange(pen: Pen, tones: Tones, level: number, seed: number): void {
  const { width, height } = pen.context.canvas;
  for (let index = 0; index * 62 < width + 62; index++) {
    const y = height * level + 44 * scatter(index, seed);
    const peak = { x: index * 62 - 30 * scatter(seed, index), y, seed: seed + index, depth: height };
    const isSnow = (x: number, row: number) => row < y + 20 + 9 * zigzag(x / 4, seed);
    paintPeak(pen, { ...peak, depth: 170, spread: (down) => down * 1.1 }, (x, row, light) =>
      at(tones, Number(light > 1) + 2 * Number(isSnow(x, row))),
    );
  }
  pen.rect(tones[0], 0, height * level + 95, width, height);
}

export function paintSky({ width, height }: Trail, look: Look): Picture {
  return bake(width, height, (pen) => {
    const band = (height * 0.62) / look.sky.length;
    for (const [index, colour] of look.sky.entries()) {
      const top = Math.round(index * band);
      pen.rect(colour, 0, top, width, height);
      for (let x = 0; x < width; x++) pen.rect(colour, x, top - 1 - (x % 2) - (x % 4 === 0 ? 3 : 0));
    }
    if (look === LOOKS.sunny) {
      for (const radius of [38, 28, 20]) pen.oval('#fff6d022', width * 0.34, 34, radius);
      pen.oval('#fff3c0', width * 0.34, 34, 13);
    }
    paintRange(pen, look.far, 0.36, 40);
    paintRange(pen, look.near, 0.5, 70);
  });
}

export function paintCloud({ cloud: [light, shade] }: Look, seed: number): Picture {
  return bake(72, 20, (pen) => {
    for (const [colour, drop] of [
      [shade, 3],
      [light, 0],
    ] as const)
      for (let puff = 0; puff < 7; puff++) {
        const radius = Math.round(4 + 6 * Math.sin((puff / 6) * Math.PI) * (0.5 + scatter(puff, seed) / 2));
        pen.oval(colour, 10 + puff * 8 + drop, 18 - radius * 0.7 + drop, radius);
      }
  });
}

function groundOf({ height }: Trail, look: Look): Ground {
  return (x, y, light) => {
    const edge = 15 * patches(x / 13, y / 20, 3) + 6 * patches(x / 3, y / 6, 4);
    if (y + edge + (light === 0 ? 34 : 0) < height * look.snowLine) return at(look.snow, light);
    return at(y + edge * 0.8 > height * 0.73 ? look.meadow : look.rock, light);
  };
}

/** Half the mountain's width, so far below its top: always more than the path needs. */
function spreadOf({ width, height, peak }: Trail, down: number): number {
  const share = clamp(1 - down / (height - peak.y - 24), 0, 1);
  return Math.min(7 + down * 2.1, reachAt(width, share) + 13 + down * 0.1);
}

function plantSlopes(pen: Pen, trail: Trail, look: Look): void {
  const { width, height, tiles, peak } = trail;
  const count = width * 0.9;
  for (let index = 0; index < count; index++) {
    const [x, y] = [width * scatter(index, 8), height * (0.6 + (0.45 * index) / count)];
    const isOnPath = tiles.some((tile) => Math.abs(tile.x - x) < 16 && y > tile.y - 9 && y < tile.y + 27);
    if (isOnPath || Math.abs(x - peak.x) > spreadOf(trail, y - peak.y) - 4) continue;
    const isWooded = patches(x / 40, y / 30, 5) + (y / height - 0.78) * 4 > 0;
    const pine = look.flakes > 0 ? SPRITES.snowyPine : SPRITES.pine;
    if (isWooded || index % 6 === 0) stand(pen, isWooded ? pine : SPRITES.boulder, x, y);
  }
}

const CRAGS = 22;
const TEETH = 12;

export function paintMountain(trail: Trail, look: Look): Picture {
  const { width, height, peak } = trail;
  const ground = groundOf(trail, look);
  return bake(width, height, (pen) => {
    for (const side of [-1, 1]) {
      const shoulder = { x: peak.x + side * width * 0.27, y: height * (0.37 + side * 0.04), seed: 20 + side };
      paintPeak(pen, { ...shoulder, depth: height, spread: (down) => down * 0.85 }, ground);
    }
    const summit = { ...peak, seed: 1, depth: 2.4 * height };
    paintPeak(pen, { ...summit, spread: (down) => spreadOf(trail, down) }, ground);
    // Teeth along both ridges break up the outline.
    for (let tooth = 0; tooth < TEETH; tooth++) {
      const down = (height - peak.y) * (0.12 + (0.6 * (tooth + scatter(tooth, 2))) / TEETH);
      const x = peak.x + (tooth % 2 ? 1 : -1) * (spreadOf(trail, down) - 3);
      const y = peak.y + down - 15 - 12 * scatter(tooth, 3);
      paintPeak(pen, { x, y, seed: 200 + tooth, depth: 80, spread: (row) => row * 0.62 }, ground);
    }
    for (let crag = 0; crag < CRAGS; crag++) {
      const down = (height - peak.y) * (0.16 + (0.62 * crag) / CRAGS);
      const x = peak.x + spreadOf(trail, down) * (2 * ((crag * 0.618) % 1) - 1) * 0.95;
      const y = peak.y + down;
      paintPeak(pen, { x, y, seed: 100 + crag, depth: 62, spread: (row) => row * 0.9 }, ground);
    }
    plantSlopes(pen, trail, look);
  });
}

let panorama: Picture | undefined;

/** A strip of distant peaks at dusk, for the head of a page. */
export function paintPanorama(): Picture {
  panorama ??= bake(640, 60, (pen) => {
    const look = LOOKS.snow;
    for (const [index, colour] of look.sky.entries()) pen.rect(colour, 0, index * 8, 640, 8);
    paintRange(pen, look.near, 0.3, 70);
    const snow: Ground = (_x, _y, light) => at(LOOKS.sunny.snow, light);
    for (const [x, y] of [
      [560, 24],
      [430, 30],
      [490, 8],
    ] as const)
      paintPeak(pen, { x, y, seed: x, depth: 140, spread: (down) => down * 1.2 }, snow);
    stand(pen, SPRITES.pennant, 494, 18);
  });
  return panorama;
}
