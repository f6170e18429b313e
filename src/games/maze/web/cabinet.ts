import type { WebGame } from '../../../shell/web/arcade.ts';
import { MAZE_CABINET } from '../cabinet.ts';
import { GAME_ID } from '../rules/identity.ts';
import banner from './banner.webp';

export const MAZE_IN_BROWSER: WebGame = {
  ...MAZE_CABINET,
  path: GAME_ID,
  extraModes: [
    { id: 'online', title: 'Play a friend', summary: 'open a room, and send the link' },
    { id: 'join', title: 'Join', summary: 'with a room code', keepsNoRecord: true },
    { id: 'quick', title: 'Quick match', summary: 'whoever is waiting', keepsNoRecord: true },
  ],
  ownFormat: 'gauntlet-match',
  banner,
  loadControls: () => import('./controls.ts'),
  load: async () => (await import('./game.tsx')).MAZE_MODULE,
};
