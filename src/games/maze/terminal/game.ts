import type { Tier } from '../../../core/tiers.ts';
import type { TerminalGame } from '../../../shell/terminal/arcade.ts';
import { MAZE_CABINET } from '../cabinet.ts';

const loadDuels = () => import('./duels.ts');

export const MAZE_IN_TERMINAL: TerminalGame = {
  ...MAZE_CABINET,
  play: async (stage, host, mode) => (await loadDuels()).playBot(stage, host, mode as Tier),
  watchBest: async (stage, host, mode) => (await loadDuels()).watchBest(stage, host, mode as Tier),
};
