import type { Cabinet } from '../../shell/cabinet.ts';
import { MAZE_CHALLENGE } from './challenge.ts';
import { BOT_PACE } from './settings.ts';

export const bestRunName = (tier: string): string => `maze-${tier}`;

export const MAZE_CABINET: Cabinet = {
  challenge: MAZE_CHALLENGE,
  extraModes: [],
  bestRunName,
  settings: [BOT_PACE],
};
