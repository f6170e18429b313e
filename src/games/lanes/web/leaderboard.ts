import { runLeaderboard } from '../../../shell/runs/web/leaderboard.tsx';
import { RANKED_RUSH } from '../leaderboard.ts';
import { RUSH_ON_PAGE } from './game.tsx';

export const LeaderboardScreen = runLeaderboard(RUSH_ON_PAGE, RANKED_RUSH);
