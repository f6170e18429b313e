import { LEADERBOARD } from '../../../shell/leaderboard/web/links.ts';
import type { WebGame } from '../../../shell/web/arcade.ts';
import { TRACT_POSTER } from '../poster.ts';
import { GAME_ID } from '../rules/identity.ts';
import banner from './banner.webp';

export const TRACT_IN_BROWSER: WebGame = {
  ...TRACT_POSTER,
  path: GAME_ID,
  replayGame: GAME_ID,
  levelFields: ['schema', 'segments'],
  banner,
  missionModes: { daily: 'daily' },
  sideScreens: [{ ...LEADERBOARD, load: async () => (await import('./leaderboard.tsx')).LeaderboardScreen }],
  loadCabinet: async () => (await import('../cabinet.ts')).TRACT_CABINET,
  loadControls: () => import('./controls.ts'),
  load: async () => (await import('./tract.tsx')).TRACT_MODULE,
};
