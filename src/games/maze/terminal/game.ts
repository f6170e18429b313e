import type { Tier } from '../../../core/tiers.ts';
import type { TerminalGame } from '../../../shell/terminal/arcade.ts';
import { type BotMode, MAZE_CABINET } from '../cabinet.ts';

const loadDuels = () => import('./duels.ts');

export const MAZE_IN_TERMINAL: TerminalGame = {
  ...MAZE_CABINET,
  play: async (terminal, host, mode) => (await loadDuels()).playBot(terminal, host, mode as BotMode),
  watchBest: async (terminal, host, mode) => (await loadDuels()).watchBest(terminal, host, mode as Tier),
};
