import * as say from '../../messages/compiled/runner-leaderboard.ts';
import { highScoresOf } from '../../progress/records.ts';
import { chosen } from '../../progress/settings.ts';
import { type RankedGame, scoreIn } from '../../shell/leaderboard/game.ts';
import { ghostFor } from './best-runs.ts';
import { RUNNER_CHALLENGE } from './challenge.ts';
import { dailySeed, dayOfSeed } from './rules/endless/state.ts';
import { TICK_MS } from './rules/field.ts';
import { isStandard } from './rules/recording.ts';
import { parseRunReplay } from './rules/replay-schema.ts';
import { dealSetup, RUNNER_RULES, type Setup } from './rules/run.ts';
import { PACE } from './settings.ts';

export const RANKED_RUNNER: RankedGame<Setup> = {
  rules: RUNNER_RULES,
  tickMs: TICK_MS,
  columns: { distance: say.distance, coins: say.coins },
  tally: ({ distance = 0, coins = 0 }) => say.tally({ distance, coins }),
  words: say.words,
  parse: parseRunReplay,
  dayOf: ({ mode, seed }) =>
    mode === 'daily' && seed === dailySeed(dayOfSeed(seed)) ? dayOfSeed(seed) : undefined,
  bestRun: (replays, day) => ghostFor(replays, dealSetup('daily', dailySeed(day))),
  paceOf: (profile, replay) =>
    highScoresOf(profile, RUNNER_CHALLENGE.gameType, 'daily').find(
      ({ seed, score }) => seed === replay.setup.seed && score === scoreIn(replay),
    )?.pace ?? chosen(profile, PACE).value,
  canRace: isStandard,
};
