import type { Cabinet } from '../../shell/cabinet.ts';
import { RUNNER_CHALLENGE } from './challenge.ts';
import { modeTitle } from './texts.ts';
import { LOOK, PACE } from './settings.ts';

export const bestRunName = (mode: string): string => `best-${mode}`;

export const RUNNER_CABINET: Cabinet = {
  challenge: RUNNER_CHALLENGE,
  extraModes: [
    { id: 'endless', title: modeTitle('endless'), summary: 'pits, coins, powers' },
    { id: 'daily', title: modeTitle('daily'), summary: "today's track, for all" },
  ],
  bestRunName,
  settings: [LOOK, PACE],
};
