import type { Cabinet } from '../../shell/cabinet.ts';
import { TRACT_CHALLENGE } from './challenge.ts';
import { AUTO_FIRE, FIELD_OF_VIEW, INVERT, PACE, SHAKE, TILT } from './settings.ts';

export const TRACT_CABINET: Cabinet = {
  challenge: TRACT_CHALLENGE,
  extraModes: [],
  // A flight's replay is too large to keep beside a profile.
  tiersKeep: 'record',
  settings: [FIELD_OF_VIEW, SHAKE, TILT, INVERT, AUTO_FIRE, PACE],
};
