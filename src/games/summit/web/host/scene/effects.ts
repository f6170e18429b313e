// What moves on the mountain besides the climbers. Each is a function of the time alone.

import { cyclic } from '../../../../../core/lists.ts';
import { modulo } from '../../../../../core/numbers.ts';
import { INK } from '../../../../../platform/browser/palette.ts';
import { bake, type Pen } from '../../../../../platform/browser/pen.ts';
import { COATS } from '../../climber-art.ts';
import { type Look, WHITE } from './palette.ts';
import { between, type Point, scatter, stand } from './pixels.ts';
import { chuteTop, fallLine, pointAt, type Trail } from './trail.ts';

export interface Avalanche {
  readonly centre: number;
  readonly to: number;
  readonly since: number;
}

/** The snow takes this long to reach the path, and then this long to carry a climber down. */
export const BREAK_MS = 450;
export const FALL_MS = 1500;
const SETTLE_MS = 900;
export const AVALANCHE_MS = BREAK_MS + FALL_MS + SETTLE_MS;

const PUFFS = Array.from({ length: 10 }, (_, size) =>
  bake(2 * size + 4, 2 * size + 5, (pen) => {
    pen.oval('#6f7eb2', size + 2, size + 3, size + 2);
    pen.oval('#cfdcf7', size + 2, size + 2, size + 1);
    pen.oval(WHITE, size + 1, size + 1, size);
  }),
);

function frontOf(trail: Trail, { centre, to }: Avalanche, ms: number): Point {
  const zone = pointAt(trail, centre);
  if (ms < BREAK_MS) return between(chuteTop(trail, centre), zone, (ms / BREAK_MS) ** 2);
  return fallLine(zone, pointAt(trail, to), Math.min(1, (ms - BREAK_MS) / FALL_MS));
}

export function drawAvalanche(pen: Pen, trail: Trail, avalanche: Avalanche, now: number): void {
  const ms = now - avalanche.since;
  // The front leaves a billow every few milliseconds, which swells, drifts and sinks away.
  for (let born = 0; born < Math.min(ms, BREAK_MS + FALL_MS); born += 24) {
    const age = (ms - born) / SETTLE_MS;
    if (age >= 1) continue;
    const { x, y } = frontOf(trail, avalanche, born);
    const bulk = Math.min(1, 0.35 + born / 900);
    const size = (4 + 6 * scatter(born, 1)) * bulk * Math.min(1, 0.6 + 4 * age) * (1 - age * age);
    const puff = cyclic(PUFFS, Math.floor(size));
    const [across, up] = [(scatter(born, 2) - 0.5) * 26 * bulk, scatter(born, 3) * 15 * bulk + 5 * age];
    stand(pen, puff, x + across, y + 4 - up + puff.height / 2);
    pen.rect(WHITE, x + across * (1 + 3 * age), y - 70 * age * (1 - age) - up, 2, 2);
  }
}

export function drawSnowfall(pen: Pen, { width, height }: Trail, { flakes, wind }: Look, ms: number): void {
  const seconds = ms / 1000;
  const streak = Math.ceil(wind / 30);
  for (let flake = 0; flake < flakes; flake++) {
    // From far to near, so that the colour is set only twice.
    const nearness = 0.4 + flake / flakes;
    if (flake === 0 || flake === flakes / 2) pen.context.fillStyle = flake ? '#ffffffd9' : '#ffffff73';
    const x = width * scatter(flake, 2) + wind * nearness * seconds + 4 * Math.sin(seconds + flake);
    const y = height * scatter(flake, 3) + (16 + wind / 3) * nearness * seconds;
    const size = nearness > 1.25 && streak === 1 ? 2 : 1;
    const length = Math.ceil(size * streak * nearness * 0.7);
    pen.context.fillRect(Math.floor(modulo(x, width)), Math.floor(modulo(y, height)), length, size);
  }
}

export function drawConfetti(pen: Pen, { width, height }: Trail, ms: number): void {
  for (let piece = 0; piece < 160; piece++) {
    const x = width * scatter(piece, 5) + 6 * Math.sin(ms / 500 + piece);
    const y = height * scatter(piece, 6) + (ms / 40) * (0.6 + scatter(piece, 7));
    pen.rect(cyclic(COATS, piece), x, modulo(y, height), 2, 1 + (piece % 3));
  }
}

export function drawFlag(pen: Pen, { peak }: Trail, ms: number): void {
  const [x, top] = [peak.x + 1, peak.y - 35];
  pen.rect(INK, x - 2, top - 1, 3, 36);
  pen.rect(WHITE, x - 1, top, 1, 35);
  for (let along = 0; along < 20; along++) {
    const wave = Math.sin(along / 3 - ms / 260);
    const y = top + 1 + wave * Math.min(1.6, along / 4);
    pen.rect(INK, x + 1 + along, y - 1, 1, 13);
    if (along === 19) break;
    pen.rect(wave > 0.4 ? '#d9542e' : '#ff7a45', x + 1 + along, y, 1, 11);
    const emblem = 6 - Math.abs(along - 9);
    if (emblem > 0) pen.rect(WHITE, x + 1 + along, y + 9 - emblem, 1, emblem);
  }
}

export const SPARKLE_MS = 900;

export function drawSparkle(pen: Pen, { x, y }: Point, colour: string, ms: number): void {
  const radius = 5 + 13 * Math.sqrt(ms / SPARKLE_MS);
  const size = ms < SPARKLE_MS / 2 ? 2 : 1;
  for (let ray = 0; ray < 12; ray++) {
    const angle = (ray * Math.PI) / 6;
    pen.rect(colour, x + radius * Math.cos(angle), y - 7 + radius * Math.sin(angle), size, size);
  }
}
