import * as say from '../../messages/compiled/lanes-challenge.ts';
import { runCabinet } from '../../shell/runs/cabinet.ts';
import { OUTFIT } from '../../shell/runs/hero.ts';
import { LANES_CHALLENGE } from './challenge.ts';
import { GAME_ID } from './rules/identity.ts';
import { PACE } from './settings.ts';
export const SHELF_PREFIX = `${GAME_ID}-`;

export const LANES_CABINET = runCabinet(LANES_CHALLENGE, SHELF_PREFIX, say.endless, [OUTFIT, PACE]);
