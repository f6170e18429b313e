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
    palette: { wall: 0xf08fa0, fold: 0xc9607a, vein: 0xffd9de, fog: 0x3a1226, glow: 0xfff4e0 },
  },
  esophagus: {
    amp: 1.4,
    breathe: 0.35,
    palette: { wall: 0xa8475c, fold: 0x7d3050, vein: 0x5a3f8f, fog: 0x1c0818, glow: 0xffb0a0 },
  },
  stomach: {
    amp: 1.1,
    breathe: 0.9,
    palette: { wall: 0xc27a3c, fold: 0x8a4a2a, vein: 0xe8b060, fog: 0x24300a, glow: 0xb6ff3c },
  },
  smallIntestine: {
    amp: 0.8,
    breathe: 0.25,
    palette: { wall: 0xe8b48a, fold: 0xc98470, vein: 0xfff0c0, fog: 0x0c2c34, glow: 0x7ff5e0 },
  },
  colon: {
    amp: 0.6,
    breathe: 0.6,
    palette: { wall: 0x7a5a8c, fold: 0x4a3566, vein: 0xb08a5a, fog: 0x120c24, glow: 0xffc857 },
  },
  appendix: {
    amp: 0.2,
    breathe: 0.3,
    palette: { wall: 0x2c4a78, fold: 0x182850, vein: 0x60e0ff, fog: 0x030818, glow: 0x8af0ff },
  },
};
