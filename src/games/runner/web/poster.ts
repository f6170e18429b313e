import { LEADERBOARD } from '../../../shell/leaderboard/web/links.ts';
import type { WebGame } from '../../../shell/web/arcade.ts';
import { RUNNER_POSTER } from '../poster.ts';
import { GAME_ID } from '../rules/identity.ts';
import banner from './banner.webp';
import { RUNNER_CONTROLS } from './controls.ts';

export const RUNNER_IN_BROWSER: WebGame = {
  ...RUNNER_POSTER,
  path: RUNNER_CONTROLS.path,
  replayGame: GAME_ID,
  banner,
  missionModes: { dodged: 'endless', coins: 'endless', nearMisses: 'endless', daily: 'daily' },
  sideScreens: [{ ...LEADERBOARD, load: async () => (await import('./leaderboard.ts')).LeaderboardScreen }],
  loadCabinet: async () => (await import('../cabinet.ts')).RUNNER_CABINET,
  loadControls: async () => RUNNER_CONTROLS,
  load: async () => (await import('./game.tsx')).RUNNER_MODULE,
};
