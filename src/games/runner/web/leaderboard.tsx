import { leaderboardScreen, type WebLeaderboard } from '../../../shell/leaderboard/web/page.tsx';
import { requestFor } from '../attempt.ts';
import { RANKED_RUNNER } from '../leaderboard.ts';
import type { Setup } from '../rules/run.ts';
import { RUNNER_CONTROLS } from './controls.ts';
import { PlayScreen } from './game.tsx';
import { ReplayScreen } from './replays.tsx';

const LEADERBOARD: WebLeaderboard<Setup> = {
  ...RANKED_RUNNER,
  path: RUNNER_CONTROLS.path,
  watch: (props) => <ReplayScreen {...props} />,
  race: (arcade, rival) => (
    <PlayScreen arcade={arcade} first={{ ...requestFor('daily', rival.replay.setup.seed), rival }} />
  ),
};

export const LeaderboardScreen = leaderboardScreen(LEADERBOARD);
