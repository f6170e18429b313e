import { mapValues } from '../../../../../core/lists.ts';
import type { Finish } from '../../../../../platform/browser/webgl/materials.ts';
import type { Model } from '../../../../../platform/browser/webgl/modelling.ts';
import { SETTINGS } from './biomes.ts';
import { FIGURE_MODELS } from './figures.ts';
import { OBSTACLE_MODELS } from './obstacles.ts';

const entry = (model: Model, finish: Finish, most: number) => ({ model, finish, most, canBeCoarse: false });

const { workings, hollow, furnace } = SETTINGS;
const { pitMouth, wagon, ...obstacles } = OBSTACLE_MODELS;
const { hero, ball, pursuer, claw, coin, magnet, shield, jetpack, bubble, finish, chip, spot, patch } =
  FIGURE_MODELS;

/** Each is one draw call, with a pool of `most` copies that is never grown. */
export const MODELS = {
  ...mapValues(obstacles, (model) => entry(model, 'matte', 64)),
  wagon: entry(wagon, 'matte', 80),
  pitMouth: entry(pitMouth, 'hole', 32),
  hero: entry(hero, 'fading', 2),
  ball: entry(ball, 'fading', 48),
  pursuer: entry(pursuer, 'solid', 1),
  claw: entry(claw, 'solid', 2),
  coin: entry(coin, 'matte', 96),
  magnet: entry(magnet, 'solid', 3),
  shield: entry(shield, 'solid', 3),
  jetpack: entry(jetpack, 'solid', 3),
  bubble: entry(bubble, 'film', 1),
  finish: entry(finish, 'matte', 1),
  chip: entry(chip, 'matte', 96),
  spot: entry(spot, 'mark', 192),
  patch: entry(patch, 'mark', 4),
  workings: entry(workings.tile, 'backdrop', 7),
  hollow: entry(hollow.tile, 'backdrop', 7),
  furnace: entry(furnace.tile, 'backdrop', 7),
  workingsOrnament: entry(workings.ornament, 'matte', 16),
  hollowOrnament: entry(hollow.ornament, 'matte', 16),
  furnaceOrnament: entry(furnace.ornament, 'matte', 16),
};

export type ModelId = keyof typeof MODELS;
