import type { Cabinet } from '../../shell/cabinet.ts';
import { TRACT_CHALLENGE } from './challenge.ts';
import { AUTO_FIRE, FIELD_OF_VIEW, INVERT, PACE, SHAKE, TILT } from './settings.ts';

/** It keeps no best runs: a flight's replay is too large to keep beside a profile. */
export const TRACT_CABINET: Cabinet = {
  challenge: TRACT_CHALLENGE,
  extraModes: [],
  settings: [FIELD_OF_VIEW, SHAKE, TILT, INVERT, AUTO_FIRE, PACE],
};
