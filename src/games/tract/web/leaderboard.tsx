import { LEADERBOARD, leaderboardLink } from '../../../shell/leaderboard/web/links.ts';
import { leaderboardScreen, type WebLeaderboard } from '../../../shell/leaderboard/web/page.tsx';
import type { CardAction } from '../../../shell/web/cards.tsx';
import { RANKED_TRACT } from '../leaderboard.ts';
import { dayOfTube } from '../levels/dealt.ts';
import { GAME_ID } from '../rules/identity.ts';
import type { Setup } from '../rules/setup.ts';
import { replayPlan } from './flight-plan.ts';
import { PlayScreen } from './play-screen.tsx';

const toBoard = (date: string | undefined): CardAction => ({
  label: LEADERBOARD.title,
  run: () => location.assign(leaderboardLink(GAME_ID, date ? { date } : {})),
  isBack: true,
});

const game: WebLeaderboard<Setup> = {
  ...RANKED_TRACT,
  path: GAME_ID,
  watch: ({ arcade, replay, caption, children }) => (
    <PlayScreen
      host={arcade.host}
      first={{ ...replayPlan(replay), caption }}
      exit={toBoard(dayOfTube(replay.setup.level))}
      links={children}
    />
  ),
  race({ host }, rival) {
    const { setup } = rival.replay;
    return (
      <PlayScreen
        host={host}
        first={{ setup, pilot: 'player', rival, day: dayOfTube(setup.level) }}
        exit={toBoard(dayOfTube(setup.level))}
      />
    );
  },
};

export const LeaderboardScreen = leaderboardScreen(game);
