// The ids that levels use. Their numbers are in balance.ts.
import type { Archetype, BossId, HazardKind } from './balance.ts';

export const ENEMIES = {
  crumb: 'drifter',
  yeast: 'drifter',
  lactobacillus: 'drifter',
  strep: 'weaver',
  spirochaete: 'weaver',
  amoeba: 'hunter',
  giardia: 'hunter',
  phage: 'charger',
  salmonella: 'charger',
  helicobacter: 'spitter',
  clostridium: 'spitter',
  candida: 'splitter',
  coliform: 'splitter',
  tartar: 'shell',
  cyst: 'shell',
  bud: 'bud',
} as const satisfies Record<string, Archetype>;

export type EnemyId = keyof typeof ENEMIES;

export const PICKUP_IDS = ['coat', 'overdrive', 'sample'] as const;

export type PickupId = (typeof PICKUP_IDS)[number];

export const HAZARD_IDS = [
  'teeth',
  'tongue',
  'saliva',
  'valve',
  'lump',
  'villus',
  'acid',
  'current',
  'surge',
] as const satisfies readonly HazardKind[];

export type HazardId = (typeof HAZARD_IDS)[number];

export const BOSS_IDS = ['guardian', 'tapeworm', 'blockage'] as const satisfies readonly BossId[];
