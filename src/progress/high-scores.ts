import * as say from '../messages/compiled/progress.ts';
import { FULL_PACE, type GameReport } from './challenge.ts';
import type { HighScore, Profile } from './profile.ts';
import { keyOf, paceValues } from './records.ts';

export const HIGH_SCORES_KEPT = 10;

export function highScoresOf(profile: Profile, gameType: string, mode: string): readonly HighScore[] {
  return profile.highScores[keyOf(gameType, mode)] ?? [];
}

/** Marks a score that was set in a slowed game. */
export const paceMark = (pace: number): string => say.paceMark(paceValues(pace));

/** Each course holds one place in the table, with its best run. */
export function withHighScore(profile: Profile, report: GameReport): Profile {
  const { gameType, mode, score, seed = '', date = '', pace = FULL_PACE } = report;
  if (score <= 0) return profile;
  const table = [...highScoresOf(profile, gameType, mode), { score, seed, date, pace }]
    .sort((left, right) => right.score - left.score)
    .filter(
      (entry, index, all) => !entry.seed || all.findIndex((other) => other.seed === entry.seed) === index,
    )
    .slice(0, HIGH_SCORES_KEPT);
  return { ...profile, highScores: { ...profile.highScores, [keyOf(gameType, mode)]: table } };
}
