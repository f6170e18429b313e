import { LEADERBOARD } from '../../../shell/leaderboard/web/links.ts';
import type { WebGame } from '../../../shell/web/arcade.ts';
import { LANES_POSTER } from '../poster.ts';
import { GAME_ID } from '../rules/identity.ts';
import banner from './banner.webp';

export const RUSH_IN_BROWSER: WebGame = {
  ...LANES_POSTER,
  path: 'rush',
  replayGame: GAME_ID,
  banner,
  missionModes: { metres: 'endless', coins: 'endless', nearMisses: 'endless', daily: 'daily' },
  sideScreens: [{ ...LEADERBOARD, load: async () => (await import('./leaderboard.ts')).LeaderboardScreen }],
  loadCabinet: async () => (await import('../cabinet.ts')).LANES_CABINET,
  loadControls: async () => (await import('./controls.ts')).RUSH_CONTROLS,
  load: async () => (await import('./game.tsx')).RUSH_MODULE,
};
