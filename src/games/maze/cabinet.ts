import * as say from '../../messages/compiled/maze-challenge.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { MAZE_CHALLENGE } from './challenge.ts';
import { SPRINT_ID } from './rules/identity.ts';
import { BOT_PACE, SPRINT_BOT, TORCH } from './settings.ts';

export const bestRunName = (tier: string): string => `maze-${tier}`;

export const MAZE_CABINET: Cabinet = {
  challenge: MAZE_CHALLENGE,
  extraModes: [{ id: SPRINT_ID, title: say.sprint.title, summary: say.sprint.summary, leads: true }],
  bestRunName,
  settings: [SPRINT_BOT, BOT_PACE, TORCH],
};
