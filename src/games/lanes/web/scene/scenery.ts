// The tunnel, its lamps and its fog.
import { blend, type Colour, scatter } from '../../../../platform/browser/webgl/modelling.ts';
import { biomeAt } from '../../rules/biomes.ts';
import { FAR_SIGHT } from '../../rules/sight.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { TrackPen } from './frame.ts';
import { SETTINGS } from './models/biomes.ts';
import { LAMPS, TILE_LENGTH } from './models/mine.ts';

/** As far back as the camera can see. */
export const SEEN_BEHIND = 9;
const ORNAMENTS_A_TILE = 2;
/** The fog takes on the next biome's colour over this far. */
const FOG_CHANGE = 72;

export function fogAt(tuning: Tuning, distance: number): Colour {
  const [near, far] = [biomeAt(tuning, distance), biomeAt(tuning, distance + FOG_CHANGE)];
  let ahead = 0;
  while (near !== far && biomeAt(tuning, distance + ahead) === near) ahead++;
  return blend(SETTINGS[far].fog, SETTINGS[near].fog, ahead / FOG_CHANGE);
}

export function drawScenery(pen: TrackPen, tuning: Tuning): void {
  const first = Math.floor((pen.distance - SEEN_BEHIND) / TILE_LENGTH);
  for (let index = first; index * TILE_LENGTH < pen.distance + FAR_SIGHT; index++) {
    const start = index * TILE_LENGTH;
    const biome = biomeAt(tuning, start);
    pen.at(0, 0, start).draw(biome);
    for (const [x, y, z] of LAMPS) pen.glow(x, y, start - z - 0.8, 1.7, SETTINGS[biome].lamp, 0.55);
    for (let count = 0; count < ORNAMENTS_A_TILE; count++) {
      const roll = (salt: number) => scatter((index % 1000) * 3 + count + salt);
      pen
        .at((count ? 1 : -1) * (4 + 0.4 * roll(0.1)), 0, start + TILE_LENGTH * roll(0.2))
        .yaw(roll(0.3) - 0.5)
        .size(0.75 + 0.5 * roll(0.4))
        .draw(`${biome}Ornament`);
    }
  }
}
