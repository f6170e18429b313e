import type { WebGame } from '../../../shell/web/arcade.ts';
import { MAZE_CABINET } from '../cabinet.ts';
import banner from './banner.webp';
import { MAZE_CONTROLS } from './controls.ts';

export const MAZE_IN_BROWSER: WebGame = {
  ...MAZE_CABINET,
  ...MAZE_CONTROLS,
  extraModes: [
    { id: 'online', title: 'Play a friend', summary: 'open a room, and send the link', keeps: 'record' },
    { id: 'join', title: 'Join', summary: 'with a room code', keeps: 'nothing' },
    { id: 'quick', title: 'Quick match', summary: 'whoever is waiting', keeps: 'nothing' },
  ],
  ownFormat: 'gauntlet-match',
  banner,
  load: async () => (await import('./game.tsx')).MAZE_MODULE,
};
