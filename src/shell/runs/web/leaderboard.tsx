import type { RankedGame } from '../../leaderboard/game.ts';
import { leaderboardScreen, type WebLeaderboard } from '../../leaderboard/web/page.tsx';
import { requestFor } from '../attempt.ts';
import type { RunTypes } from '../game.ts';
import type { WebRunGame } from './game.ts';
import { ReplayScreen } from './replays.tsx';
import { PlayScreen } from './screens.tsx';

export const runLeaderboard = (kind: WebRunGame, ranked: RankedGame<RunTypes['setup']>) => {
  const game: WebLeaderboard<RunTypes['setup']> = {
    ...ranked,
    path: kind.path,
    watch: (props) => <ReplayScreen {...props} kind={kind} />,
    race: (arcade, rival) => (
      <PlayScreen
        kind={kind}
        arcade={arcade}
        first={{ ...requestFor('daily', rival.replay.setup.seed), rival }}
      />
    ),
  };
  return leaderboardScreen(game);
};
