import { mapValues } from '../../../../../core/lists.ts';
import type { Finish } from '../../../../../platform/browser/webgl/materials.ts';
import type { Model } from '../../../../../platform/browser/webgl/modelling.ts';
import { SETTINGS } from './biomes.ts';
import { FIGURE_MODELS } from './figures.ts';
import { OBSTACLE_MODELS } from './obstacles.ts';

const entry = (model: Model, finish: Finish, most: number) => ({ model, finish, most, canBeCoarse: false });

const { workings, hollow, furnace } = SETTINGS;

/** Each is one draw call, with a pool of `most` copies that is never grown. */
export const MODELS = {
  ...mapValues({ ...OBSTACLE_MODELS, ...FIGURE_MODELS }, ({ parts, finish, most }) =>
    entry({ parts }, finish, most),
  ),
  workings: entry(workings.tile, 'backdrop', 7),
  hollow: entry(hollow.tile, 'backdrop', 7),
  furnace: entry(furnace.tile, 'backdrop', 7),
  workingsOrnament: entry(workings.ornament, 'matte', 16),
  hollowOrnament: entry(hollow.ornament, 'matte', 16),
  furnaceOrnament: entry(furnace.ornament, 'matte', 16),
};

export type ModelId = keyof typeof MODELS;
