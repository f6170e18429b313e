import * as say from '../../messages/compiled/maze-challenge.ts';
import { PACES, type Setting } from '../../progress/settings.ts';

export const BOT_PACE: Setting<number> = { key: 'maze.pace', ...say.pace, choices: PACES };
