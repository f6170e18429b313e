import * as say from '../../messages/compiled/lanes-leaderboard.ts';
import { rankedRuns } from '../../shell/runs/ranked.ts';
import { LATE_RULES } from './late-rules.ts';
import { RUSH } from './runs.ts';

export const RANKED_RUSH = rankedRuns(RUSH, LATE_RULES, {
  columns: { distance: say.distance, coins: say.coins },
  tally: ({ distance = 0, coins = 0 }) => say.tally({ distance, coins }),
  words: { players: say.players, guest: say.guest },
});
