// Every model, with its finish and the most copies of it that a frame can hold.
import { mapValues } from '../../../../../../core/lists.ts';
import type { Finish } from '../../../../../../platform/browser/webgl/materials.ts';
import type { Model } from '../../../../../../platform/browser/webgl/modelling.ts';
import { ARM, CORE, CREEPER, EYEBALL, EYELET, LID, MAGMA, PETAL, SCOLEX, SEGMENT } from './bosses.ts';
import { BOLT, COAT, GLOB, SAMPLE, SCREW, SHIP } from './craft.ts';
import { FOE_MODELS } from './foes.ts';
import * as hazards from './hazards.ts';
import { CLENCH, COIL, PYLORUS, SURGE, VALVE } from './irises.ts';
import { BEAD, BUBBLE, DROP, GLOW, HALO, ORB, RING, STREAK, STROKE } from './marks.ts';

export const MOST_FOES = 48;
export const MOST_HAZARDS = 96;
export const MOST_ITEMS = 32;

const entry = (model: Model, most: number, finish: Finish = 'solid') => ({
  model,
  most,
  finish,
  canBeCoarse: finish === 'solid' || finish === 'fading',
});

/** Its outline is the edge that collides, so it keeps every face. */
const barrier = (model: Model, most: number) => ({ ...entry(model, most), canBeCoarse: false });

export const MODELS = {
  ...mapValues(FOE_MODELS, (foeModel) => entry(foeModel, MOST_FOES)),
  ship: entry(SHIP, 2, 'fading'),
  screw: entry(SCREW, 1, 'fading'),
  coat: entry(COAT, MOST_ITEMS),
  overdrive: entry(BOLT, MOST_ITEMS),
  sample: entry(SAMPLE, MOST_ITEMS),
  glob: entry(GLOB, 2 * MOST_ITEMS),
  orb: entry(ORB, 64),
  drop: entry(DROP, 256),

  molar: barrier(hazards.MOLAR, 128),
  gum: barrier(hazards.GUM, 32),
  crag: barrier(hazards.CRAG, 64),
  ember: barrier(hazards.EMBER, 24),
  bedrock: barrier(hazards.BEDROCK, 8),
  tongue: barrier(hazards.TONGUE, 24),
  villus: barrier(hazards.VILLUS, MOST_HAZARDS),
  sweep: barrier(hazards.SWEEP, 4),
  lash: barrier(hazards.LASH, 4),
  valve: barrier(VALVE, 12),
  surge: barrier(SURGE, 8),
  clench: barrier(CLENCH, 4),
  coil: barrier(COIL, 4),
  lump: barrier(hazards.LUMP, MOST_HAZARDS),
  rock: entry(hazards.ROCK, 192),

  pylorus: entry(PYLORUS, 1),
  eyeball: entry(EYEBALL, 1),
  lid: entry(LID, 2),
  eyelet: entry(EYELET, 12),
  arm: entry(ARM, 8),
  creeper: entry(CREEPER, 8),
  segment: entry(SEGMENT, 64),
  scolex: entry(SCOLEX, 1),
  petal: entry(PETAL, 6),
  core: entry(CORE, 4),
  magma: entry(MAGMA, 1),

  bubble: entry(BUBBLE, 64, 'film'),
  bead: entry(BEAD, 96, 'film'),
  glow: entry(GLOW, 384, 'mark'),
  halo: entry(HALO, 96, 'mark'),
  hoop: entry(RING, 2 * MOST_ITEMS, 'mark'),
  streak: entry(STREAK, 384, 'mark'),
  stroke: entry(STROKE, 256, 'sign'),
  ring: entry(RING, 64, 'sign'),
};

export type ModelId = keyof typeof MODELS;
