import type { Cabinet } from '../../shell/cabinet.ts';
import { MAZE_CHALLENGE } from './challenge.ts';
import { BOT_PACE } from './settings.ts';

export const MAZE_CABINET: Cabinet = { challenge: MAZE_CHALLENGE, extraModes: [], settings: [BOT_PACE] };
