// Gauntlet Rush as the shell plays it.
import type { RunGame } from '../../shell/runs/game.ts';
import { LANES_POSTER, SHELF_PREFIX } from './poster.ts';
import { type Game, giveUp, isEnding, newGame, tick } from './rules/game.ts';
import type { Miss } from './rules/lesson.ts';
import { LANES_RULES } from './rules/run.ts';
import { type Run, scoreOf } from './rules/state.ts';
import { dealSetup, type Setup } from './rules/track.ts';
import { TICK_MS } from './rules/tuning.ts';
import { PACE } from './settings.ts';

export interface Rush {
  readonly setup: Setup;
  readonly run: Run;
  readonly game: Game;
  readonly miss: Miss;
}

export const RUSH: RunGame<Rush> = {
  poster: LANES_POSTER,
  rules: LANES_RULES,
  tickMs: TICK_MS,
  pace: PACE,
  shelfPrefix: SHELF_PREFIX,
  foot: 0,
  learntAt: () => 200,
  deal: dealSetup,
  newGame,
  tick,
  giveUp,
  isEnding,
  scoreOf,
  tallyOf: ({ distance: metres, coins, nearMisses }) => ({ figures: { metres, coins, nearMisses }, coins }),
  moveGhost: (ghost, leader) => ghost.playTo(leader.tick),
  load: async () => (await import('./late-rules.ts')).LATE_RULES,
};
