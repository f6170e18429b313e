// Each biome's wall pattern, light and drifting specks. Its palette is in the rules.
import type { BiomeId } from '../../rules/biomes.ts';
import { paintAppendix, paintColon, paintSmallIntestine } from './wall/lower-tract.ts';
import type { Inks, WallTile } from './wall/tile.ts';
import { paintEsophagus, paintMouth, paintStomach } from './wall/upper-tract.ts';

export interface BiomeStyle {
  readonly paint: (tile: WallTile, inks: Inks) => void;
  /** How many tiles go round the tube, and each one's size in a tube of the usual width. */
  readonly tile: { readonly round: number; readonly width: number; readonly length: number };
  /** Whether the left side mirrors the right. */
  readonly isMirrored?: boolean;
  /** How far the surface creeps to and fro, in the tube's units. */
  readonly sway: number;
  readonly shine: number;
  /** Wall nearer than `reach` melts into one colour: rushing past, its pattern would flash. */
  readonly blur: { readonly colour: number; readonly reach: number };
  /** The light from behind the ship, and the distance at which half of it is left. */
  readonly lamp: { readonly colour: number; readonly reach: number };
  /** The place's own light, and where it comes from. */
  readonly aura: { readonly colour: number; readonly up: number; readonly ahead: number };
  /** `rise` is in units a second, and `hollow` runs from a speck to a bubble. */
  readonly motes: {
    readonly colour: number;
    readonly size: number;
    readonly rise: number;
    readonly hollow: number;
  };
}

export const BIOME_STYLES: Readonly<Record<BiomeId, BiomeStyle>> = {
  oral: {
    paint: paintMouth,
    tile: { round: 2, width: 38, length: 58 },
    isMirrored: true,
    sway: 0.05,
    shine: 0.6,
    blur: { colour: 0xac586c, reach: 15 },
    lamp: { colour: 0xfff6ea, reach: 60 },
    aura: { colour: 0x846c6c, up: 0.3, ahead: -0.6 },
    motes: { colour: 0xa09890, size: 0.3, rise: -0.9, hollow: 0.4 },
  },
  esophagus: {
    paint: paintEsophagus,
    tile: { round: 2, width: 27, length: 56 },
    sway: 0.15,
    shine: 0.55,
    blur: { colour: 0x64203c, reach: 10 },
    lamp: { colour: 0xf0d0c8, reach: 48 },
    aura: { colour: 0x7048c0, up: 0.3, ahead: 0.9 },
    motes: { colour: 0x905058, size: 0.26, rise: -0.2, hollow: 0 },
  },
  stomach: {
    paint: paintStomach,
    tile: { round: 3, width: 42, length: 64 },
    sway: 0.5,
    shine: 0.45,
    blur: { colour: 0x684420, reach: 14 },
    lamp: { colour: 0xffb0b0, reach: 80 },
    aura: { colour: 0x30e048, up: -1, ahead: 0.2 },
    motes: { colour: 0x608c38, size: 0.42, rise: 3, hollow: 1 },
  },
  smallIntestine: {
    paint: paintSmallIntestine,
    tile: { round: 3, width: 20, length: 26 },
    sway: 0.3,
    shine: 0.3,
    blur: { colour: 0x68484c, reach: 15 },
    lamp: { colour: 0xffe8e0, reach: 48 },
    aura: { colour: 0x10a0b0, up: 0, ahead: 1 },
    motes: { colour: 0x58b8a8, size: 0.3, rise: 0.2, hollow: 0 },
  },
  colon: {
    paint: paintColon,
    tile: { round: 3, width: 26, length: 36 },
    sway: 0.1,
    shine: 0.4,
    blur: { colour: 0x603868, reach: 14 },
    lamp: { colour: 0xd8c8d8, reach: 60 },
    aura: { colour: 0xc07028, up: -0.2, ahead: 1 },
    motes: { colour: 0x987430, size: 0.3, rise: 0.5, hollow: 0.15 },
  },
  appendix: {
    paint: paintAppendix,
    tile: { round: 2, width: 22, length: 32 },
    sway: 0.08,
    shine: 0.4,
    blur: { colour: 0x0c2460, reach: 11 },
    lamp: { colour: 0x90a8e0, reach: 30 },
    aura: { colour: 0x3060c0, up: 0.4, ahead: 0.9 },
    motes: { colour: 0x50b0e0, size: 0.45, rise: 0.3, hollow: 0 },
  },
};
