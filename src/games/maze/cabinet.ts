import type { Cabinet } from '../../shell/cabinet.ts';
import { MAZE_CHALLENGE } from './challenge.ts';

export const MAZE_CABINET: Cabinet = { challenge: MAZE_CHALLENGE, extraModes: [], settings: [] };
