import type { TerminalLeaderboard } from '../../../shell/leaderboard/terminal/browse.ts';
import { requestFor } from '../../../shell/runs/attempt.ts';
import { RANKED_RUNNER } from '../leaderboard.ts';
import type { Setup } from '../rules/run.ts';
import { playRuns, watchReplay } from './game.ts';

export const RUNNER_LEADERBOARD: TerminalLeaderboard<Setup> = {
  ...RANKED_RUNNER,
  watch: watchReplay,
  play: (terminal, host, post, rival) =>
    playRuns(terminal, host, { ...requestFor('daily', rival?.replay.setup.seed), rival }, { post }),
};
