import * as say from '../../messages/compiled/runner-challenge.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { RUNNER_CHALLENGE } from './challenge.ts';
import { OUTFIT, PACE } from './settings.ts';
import { modeTitle } from './texts.ts';

export const bestRunName = (mode: string): string => `best-${mode}`;

export const RUNNER_CABINET: Cabinet = {
  challenge: RUNNER_CHALLENGE,
  extraModes: [
    { id: 'endless', title: modeTitle('endless'), summary: say.endless },
    { id: 'daily', title: modeTitle('daily'), summary: say.daily },
  ],
  bestRunName,
  settings: [OUTFIT, PACE],
};
