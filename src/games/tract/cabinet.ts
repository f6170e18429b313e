import * as runs from '../../messages/compiled/runs.ts';
import * as say from '../../messages/compiled/tract.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { TRACT_CHALLENGE } from './challenge.ts';
import { AUTO_FIRE, FIELD_OF_VIEW, INVERT, PACE, SHAKE, SHIP_LOOK, TILT } from './settings.ts';

export const TRACT_CABINET: Cabinet = {
  challenge: TRACT_CHALLENGE,
  extraModes: [{ id: 'daily', title: runs.modes.daily, summary: say.daily }],
  settings: [FIELD_OF_VIEW, SHAKE, TILT, INVERT, AUTO_FIRE, PACE, SHIP_LOOK],
};
