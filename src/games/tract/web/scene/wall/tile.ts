// The wall's texture: a seamless tile, painted in code.

import { Color, LinearSRGBColorSpace } from 'three';
import { clamp, fraction, lerp, smooth } from '../../../../../core/numbers.ts';
import { nextFloat, type Random, seededRandom } from '../../../../../core/random.ts';
import type { Palette } from '../../../rules/biomes.ts';

/** In texels, each way. A power of two, so that a mask wraps it. */
export const TILE_SIZE = 512;
const WRAP = TILE_SIZE - 1;
const LATTICE = 128;
/** How far a dab's shadow reaches, against its own size. */
const HALO = 1.45;

/** The wall is shaded in the screen's own colours, which spares each pixel a conversion. */
export const paint = (hex: number): Color => new Color().setHex(hex, LinearSRGBColorSpace);

export interface Texel {
  readonly colour: Color;
  height: number;
  /** These two run from 0 to 1. */
  glow: number;
  gloss: number;
}

/** A dome. `x` and `y` are shares of the tile, round the tube and down it; its sizes are in the tube's units. */
export interface Dab {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly along?: number;
  readonly height: number;
  readonly colour: Color;
  /** The colour of its far end, toward which its glow gathers. */
  readonly tip?: Color;
  /** How far round it leans for each unit of its length. */
  readonly lean?: number;
  /** From 0, an ellipse, to 1, nearly a box. */
  readonly square?: number;
  readonly glow?: number;
  readonly gloss?: number;
  readonly shadow?: number;
  readonly opacity?: number;
}

const [RED, GREEN, BLUE, GLOW, GLOSS, GROUND, RELIEF, LAYERS] = [0, 1, 2, 3, 4, 5, 6, 7];

const texelAt = (column: number, row: number): number =>
  ((row & WRAP) * TILE_SIZE + (column & WRAP)) * LAYERS;

export class WallTile {
  private readonly layers = new Float32Array(TILE_SIZE * TILE_SIZE * LAYERS);
  private readonly lattice: Float32Array;
  private readonly random: Random;
  readonly width: number;
  readonly length: number;

  constructor(seed: string, width: number, length: number) {
    this.width = width;
    this.length = length;
    this.random = seededRandom('tract/hide', seed);
    this.lattice = Float32Array.from({ length: LATTICE * LATTICE }, () => nextFloat(this.random));
  }

  between(least: number, most: number): number {
    return lerp(least, most, nextFloat(this.random));
  }

  /** From 0 to 1, with whole numbers of cells across the tile and along it. */
  noise(x: number, y: number, columns: number, rows: number): number {
    const u = (x + 4) * columns;
    const v = (y + 4) * rows;
    const left = (u | 0) % columns;
    const right = (left + 1) % columns;
    const near = ((v | 0) % rows) * LATTICE;
    const far = (((v | 0) + 1) % rows) * LATTICE;
    const across = smooth(u - (u | 0));
    const { lattice } = this;
    return lerp(
      lerp(lattice[near + left] ?? 0, lattice[near + right] ?? 0, across),
      lerp(lattice[far + left] ?? 0, lattice[far + right] ?? 0, across),
      smooth(v - (v | 0)),
    );
  }

  /** Lays the ground, on which dabs then stand. */
  fill(ground: (x: number, y: number, texel: Texel) => void): void {
    const texel: Texel = { colour: new Color(), height: 0, glow: 0, gloss: 1 };
    const { layers } = this;
    for (let row = 0; row < TILE_SIZE; row++)
      for (let column = 0; column < TILE_SIZE; column++) {
        ground(column / TILE_SIZE, row / TILE_SIZE, texel);
        const at = texelAt(column, row);
        layers[at + RED] = texel.colour.r;
        layers[at + GREEN] = texel.colour.g;
        layers[at + BLUE] = texel.colour.b;
        layers[at + GLOW] = texel.glow;
        layers[at + GLOSS] = texel.gloss;
        layers[at + GROUND] = texel.height;
      }
  }

  private mix(at: number, value: number, share: number): void {
    this.layers[at] = lerp(this.layers[at] ?? 0, value, share);
  }

  dab(dab: Dab): void {
    const { across, along = across, height, colour, tip = colour, lean = 0, square = 0 } = dab;
    const { glow = 0, gloss = 1, shadow = 0, opacity = 1 } = dab;
    const [middleX, middleY] = [dab.x * TILE_SIZE, dab.y * TILE_SIZE];
    const [wide, long] = [(across / this.width) * TILE_SIZE, (along / this.length) * TILE_SIZE];
    const reach = shadow > 0 ? HALO : 1;
    const sharpness = Math.max(2, Math.min(wide, long) / 1.5);
    for (let row = Math.ceil(middleY - long * reach); row <= middleY + long * reach; row++) {
      const v = (row - middleY) / long;
      const middle = middleX + (lean * v * along * wide) / across;
      const toTip = smooth((v + 1) / 2);
      for (let column = Math.ceil(middle - wide * reach); column <= middle + wide * reach; column++) {
        const u = (column - middle) / wide;
        const out = Math.sqrt(lerp(u * u + v * v, Math.sqrt(u * u * u * u + v * v * v * v), square));
        if (out >= reach) continue;
        const at = texelAt(column, row);
        const shade = shadow * smooth((HALO - out) / (HALO - 0.8));
        for (let layer = RED; shade > 0 && layer <= GLOW; layer++) this.mix(at + layer, 0, shade);
        if (out >= 1) continue;
        const cover = opacity * smooth((1 - out) * sharpness);
        const dome = 1 - out * out;
        const light = 1 - shadow * (1 - dome) * 0.6;
        this.mix(at + RED, light * lerp(colour.r, tip.r, toTip), cover);
        this.mix(at + GREEN, light * lerp(colour.g, tip.g, toTip), cover);
        this.mix(at + BLUE, light * lerp(colour.b, tip.b, toTip), cover);
        this.mix(at + GLOW, glow * (tip === colour ? 0.5 + dome / 2 : toTip * toTip * toTip), cover);
        this.mix(at + GLOSS, gloss, cover);
        this.mix(at + RELIEF, height * dome, cover);
      }
    }
  }

  /** A thread of dabs that wanders off at `heading` (0 is down the tube), thinning and forking. */
  vein(start: Dab, heading: number, length: number): void {
    let { x, y, across } = start;
    let curl = 0;
    for (let gone = 0; gone < length && across > 0.05; gone += across * 0.4) {
      this.dab({ ...start, x, y, across, along: across + 0.12, height: start.height * across });
      const step = across * 0.4;
      curl = curl * (1 - step) + this.between(-1, 1) * Math.sqrt(step);
      x += (Math.sin(heading + curl) * step) / this.width;
      y += (Math.cos(heading + curl) * step) / this.length;
      across *= 1 - step / length;
      if (this.between(0, length) > step * 4) continue;
      this.vein({ ...start, x, y, across: across * 0.65 }, heading + this.between(-1.2, 1.2), length * 0.4);
    }
  }

  private heightAt(column: number, row: number): number {
    const at = texelAt(column, row);
    return (this.layers[at + GROUND] ?? 0) + (this.layers[at + RELIEF] ?? 0);
  }

  /** `skin` is colour and glow. `relief` is the normal's lean round the tube and down it, and gloss. */
  bake(): { skin: Uint8Array; relief: Uint8Array } {
    const skin = new Uint8Array(TILE_SIZE * TILE_SIZE * 4);
    const relief = new Uint8Array(skin.length);
    const byte = (value = 0) => clamp(value, 0, 1) * 255 + 0.5;
    for (let row = 0; row < TILE_SIZE; row++)
      for (let column = 0; column < TILE_SIZE; column++) {
        const from = texelAt(column, row);
        const to = (row * TILE_SIZE + column) * 4;
        for (let layer = RED; layer <= GLOW; layer++) skin[to + layer] = byte(this.layers[from + layer]);
        const x =
          ((this.heightAt(column - 1, row) - this.heightAt(column + 1, row)) * TILE_SIZE) / this.width / 2;
        const y =
          ((this.heightAt(column, row - 1) - this.heightAt(column, row + 1)) * TILE_SIZE) / this.length / 2;
        const scale = 0.5 / Math.sqrt(1 + x * x + y * y);
        relief[to] = byte(0.5 + x * scale);
        relief[to + 1] = byte(0.5 + y * scale);
        relief[to + 2] = byte(this.layers[from + GLOSS]);
      }
    return { skin, relief };
  }
}

export type Inks = Readonly<Record<keyof Palette, Color>>;

/** A rounded fold for each whole number: 0 in the crease, and 1 on top. A sharp crease would sparkle. */
export function roundedFold(phase: number): number {
  const across = fraction(phase);
  const arch = 4 * across * (1 - across);
  return (1.15 * arch * arch) / (arch + 0.15);
}
