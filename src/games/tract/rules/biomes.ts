export const BIOME_IDS = ['oral', 'esophagus', 'stomach', 'smallIntestine', 'colon', 'appendix'] as const;

export type BiomeId = (typeof BIOME_IDS)[number];

/** How the wall moves. It only ever moves inward from rest, by `amp + breathe` at most. */
export interface Wave {
  /** The height of the wave that travels down the tube. */
  readonly amp: number;
  /** The height of the slow swell of the whole wall. */
  readonly breathe: number;
}

/** Colours, as 0xRRGGBB. */
export interface Palette {
  readonly wall: number;
  readonly fold: number;
  readonly vein: number;
  readonly fog: number;
  readonly glow: number;
}

export interface Biome extends Wave {
  readonly palette: Palette;
}

export const BIOMES: Readonly<Record<BiomeId, Biome>> = {
  oral: {
    amp: 0.3,
    breathe: 0.4,
    palette: { wall: 0xee8c98, fold: 0x8c2440, vein: 0xffa0b0, fog: 0x3c0a1e, glow: 0xf0e4dc },
  },
  esophagus: {
    amp: 1.4,
    breathe: 0.35,
    palette: { wall: 0xc84c58, fold: 0x40102c, vein: 0x5a50c0, fog: 0x2c1038, glow: 0xffb0a0 },
  },
  stomach: {
    amp: 1.1,
    breathe: 0.9,
    palette: { wall: 0xe07c5c, fold: 0x501c14, vein: 0xf0b870, fog: 0x24440f, glow: 0xb6ff3c },
  },
  smallIntestine: {
    amp: 0.8,
    breathe: 0.25,
    palette: { wall: 0xe09478, fold: 0x70304c, vein: 0xffd8b0, fog: 0x0a444c, glow: 0x7ff5e0 },
  },
  colon: {
    amp: 0.6,
    breathe: 0.6,
    palette: { wall: 0x9468a0, fold: 0x38204c, vein: 0xc8a888, fog: 0x3c2420, glow: 0xffc857 },
  },
  appendix: {
    amp: 0.2,
    breathe: 0.3,
    palette: { wall: 0x3860a8, fold: 0x101c48, vein: 0x40d8ff, fog: 0x06204a, glow: 0x8af0ff },
  },
};
