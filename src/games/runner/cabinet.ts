import * as say from '../../messages/compiled/runner-challenge.ts';
import { runCabinet } from '../../shell/runs/cabinet.ts';
import { OUTFIT } from '../../shell/runs/hero.ts';
import { RUNNER_CHALLENGE } from './challenge.ts';
import { PACE } from './settings.ts';

/** Its runs were stored before any other game's. */
export const SHELF_PREFIX = '';

export const RUNNER_CABINET = runCabinet(RUNNER_CHALLENGE, SHELF_PREFIX, say.endless, [OUTFIT, PACE]);
