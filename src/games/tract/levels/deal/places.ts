// What each biome offers a dealt beat.

import type { BiomeId } from '../../rules/biomes.ts';
import type { EnemyId } from '../../rules/enemies.ts';
import { HAZARDS, type Phrase } from './phrases.ts';

export interface Place {
  readonly biome: BiomeId;
  readonly radii: readonly [least: number, most: number];
  readonly hazards: readonly Phrase[];
  /** The gentlest first. */
  readonly foes: readonly EnemyId[];
}

const { teeth, tongues, valves, villi, lumps, surges, acid, current } = HAZARDS;

export const PLACES: readonly Place[] = [
  {
    biome: 'oral',
    radii: [10, 12],
    hazards: [teeth, tongues, lumps],
    foes: ['crumb', 'strep', 'candida', 'tartar'],
  },
  {
    biome: 'esophagus',
    radii: [9, 11],
    hazards: [valves, surges, current],
    foes: ['yeast', 'strep', 'amoeba', 'phage'],
  },
  {
    biome: 'stomach',
    radii: [13, 17],
    hazards: [acid, lumps],
    foes: ['yeast', 'amoeba', 'phage', 'helicobacter'],
  },
  {
    biome: 'smallIntestine',
    radii: [8, 10],
    hazards: [villi, current, valves],
    foes: ['lactobacillus', 'spirochaete', 'giardia', 'salmonella'],
  },
  {
    biome: 'colon',
    radii: [11, 14],
    hazards: [lumps, valves, surges],
    foes: ['lactobacillus', 'coliform', 'cyst', 'clostridium'],
  },
];

/** A rest is sometimes taken in the quiet blue of the appendix. */
export const HAVEN: Place = { biome: 'appendix', radii: [8, 9], hazards: [], foes: [] };
