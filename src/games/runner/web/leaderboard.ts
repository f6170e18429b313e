import { runLeaderboard } from '../../../shell/runs/web/leaderboard.tsx';
import { RANKED_RUNNER } from '../leaderboard.ts';
import { RUNNER_ON_PAGE } from './game.tsx';

export const LeaderboardScreen = runLeaderboard(RUNNER_ON_PAGE, RANKED_RUNNER);
