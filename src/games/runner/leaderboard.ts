import * as say from '../../messages/compiled/runner-leaderboard.ts';
import { rankedRuns } from '../../shell/runs/ranked.ts';
import { LATE_RULES } from './late-rules.ts';
import { RUNNER } from './runs.ts';

export const RANKED_RUNNER = rankedRuns(RUNNER, LATE_RULES, {
  columns: { distance: say.distance, coins: say.coins },
  tally: ({ distance = 0, coins = 0 }) => say.tally({ distance, coins }),
  words: say.words,
});
