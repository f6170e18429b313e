import { dailySeed } from '../../core/daily.ts';
import { sameData } from '../../core/hash.ts';
import * as say from '../../messages/compiled/tract-leaderboard.ts';
import { dailyPaceOf, type RankedGame } from '../../shell/leaderboard/game.ts';
import { bestDailyFlight } from './best-flights.ts';
import { DAILY_TIER, dayOfTube } from './levels/dealt.ts';
import { GAME_ID } from './rules/identity.ts';
import { parseTractReplay } from './rules/replay-schema.ts';
import { TRACT_RULES } from './rules/run.ts';
import { type Setup, tuningFor } from './rules/setup.ts';
import { TICK_MS } from './rules/time.ts';
import { PACE } from './settings.ts';

export const RANKED_TRACT: RankedGame<Setup> = {
  rules: TRACT_RULES,
  tickMs: TICK_MS,
  columns: { kills: say.kills, gates: say.gates },
  tally: ({ kills = 0, gates = 0 }) => say.tally({ kills, gates }),
  words: say.words,
  parse: parseTractReplay,
  dayOf: ({ level, tier, from }) => (tier === DAILY_TIER && from === 0 ? dayOfTube(level) : undefined),
  bestRun: bestDailyFlight,
  paceOf: (profile, replay) =>
    dailyPaceOf(profile, GAME_ID, PACE, dailySeed(dayOfTube(replay.setup.level) ?? ''), replay),
  // A race is flown in the very tube that the ghost carries.
  canRace: ({ setup }) => sameData(setup.tuning, tuningFor(setup.tier)),
};
