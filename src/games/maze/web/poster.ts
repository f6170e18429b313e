import * as say from '../../../messages/compiled/maze-challenge.ts';
import type { WebGame } from '../../../shell/web/arcade.ts';
import { MAZE_POSTER } from '../poster.ts';
import { GAME_ID, SPRINT_ID } from '../rules/identity.ts';
import banner from './banner.webp';

export const MAZE_IN_BROWSER: WebGame = {
  ...MAZE_POSTER,
  path: GAME_ID,
  missionModes: { flames: SPRINT_ID, keys: SPRINT_ID, escapes: SPRINT_ID, wins: SPRINT_ID },
  extraModes: [
    ...MAZE_POSTER.extraModes,
    { id: 'online', ...say.modes.online },
    { id: 'join', ...say.modes.join, keepsNoRecord: true },
    { id: 'quick', ...say.modes.quick, keepsNoRecord: true },
  ],
  ownFormat: 'gauntlet-match',
  banner,
  loadCabinet: async () => (await import('../cabinet.ts')).MAZE_CABINET,
  loadControls: () => import('./controls.ts'),
  load: async () => (await import('./game.tsx')).MAZE_MODULE,
};
