// Gauntlet Run as the shell plays it.

import { isEndless, type RunGame } from '../../shell/runs/game.ts';
import { RUNNER_POSTER, SHELF_PREFIX } from './poster.ts';
import { RUNNER_MIDDLE, TICK_MS } from './rules/field.ts';
import { forfeit, type Game, isFrozen, newGame, tick } from './rules/game.ts';
import type { Miss } from './rules/miss.ts';
import { trailBehind } from './rules/playback.ts';
import { dealSetup, RUNNER_RULES, type Run, type Setup, scoreOf } from './rules/run.ts';
import { PACE } from './settings.ts';

export interface Runner {
  readonly setup: Setup;
  readonly run: Run;
  readonly game: Game;
  readonly miss: Miss;
}

export const RUNNER: RunGame<Runner> = {
  poster: RUNNER_POSTER,
  rules: RUNNER_RULES,
  tickMs: TICK_MS,
  pace: PACE,
  shelfPrefix: SHELF_PREFIX,
  foot: RUNNER_MIDDLE,
  learntAt: (mode) => (isEndless(mode) ? 150 : 3),
  deal: dealSetup,
  newGame,
  tick,
  giveUp: forfeit,
  isEnding: isFrozen,
  scoreOf,
  tallyOf({ passed: dodged, endless }) {
    const { coins = 0, nearMisses = 0 } = endless ?? {};
    // A tier's course has no coins, so its traps pay.
    return { figures: { dodged, coins, nearMisses }, coins: endless ? coins : dodged };
  },
  moveGhost: trailBehind,
  load: async () => (await import('./late-rules.ts')).LATE_RULES,
};
