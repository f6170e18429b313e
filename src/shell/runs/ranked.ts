import { dailySeed, dayOfSeed } from '../../core/daily.ts';
import { dailyPaceOf, type RankedGame } from '../leaderboard/game.ts';
import { bestRuns } from './best-runs.ts';
import type { LateRules, RunGame, RunTypes } from './game.ts';

type Words = Pick<RankedGame, 'columns' | 'tally' | 'words'>;

/** The leaderboard of a game's daily track. */
export function rankedRuns<T extends RunTypes>(
  kind: RunGame<T>,
  { parse, isStandard }: Omit<LateRules<T>, 'lessonOf'>,
  words: Words,
): RankedGame<T['setup']> {
  const { rules, tickMs, poster, pace, shelfPrefix } = kind;
  return {
    ...words,
    rules,
    tickMs,
    parse,
    dayOf: ({ mode, seed }) =>
      mode === 'daily' && seed === dailySeed(dayOfSeed(seed)) ? dayOfSeed(seed) : undefined,
    bestRun: (shelf, day) =>
      bestRuns({ shelfPrefix, parse }, shelf).ghostFor({ mode: 'daily', seed: dailySeed(day) }),
    paceOf: (profile, replay) =>
      dailyPaceOf(profile, poster.challenge.gameType, pace, replay.setup.seed, replay),
    canRace: isStandard,
  };
}
