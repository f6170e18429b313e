import * as say from '../../../messages/compiled/maze-challenge.ts';
import type { WebGame } from '../../../shell/web/arcade.ts';
import { MAZE_CABINET } from '../cabinet.ts';
import { GAME_ID, SPRINT_ID } from '../rules/identity.ts';
import banner from './banner.webp';

export const MAZE_IN_BROWSER: WebGame = {
  ...MAZE_CABINET,
  path: GAME_ID,
  missionModes: { flames: SPRINT_ID, keys: SPRINT_ID, escapes: SPRINT_ID, wins: SPRINT_ID },
  extraModes: [
    ...MAZE_CABINET.extraModes,
    { id: 'online', ...say.modes.online },
    { id: 'join', ...say.modes.join, keepsNoRecord: true },
    { id: 'quick', ...say.modes.quick, keepsNoRecord: true },
  ],
  ownFormat: 'gauntlet-match',
  banner,
  loadControls: () => import('./controls.ts'),
  load: async () => (await import('./game.tsx')).MAZE_MODULE,
};
