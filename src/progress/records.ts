import { sum } from '../core/numbers.ts';
import * as say from '../messages/compiled/progress.ts';
import { figureText } from '../messages/format.ts';
import { type Achievement, FULL_PACE, type GameReport } from './challenge.ts';
import { addUp, type HighScore, type ModeRecord, type Profile } from './profile.ts';

export const HIGH_SCORES_KEPT = 10;

const NEVER_PLAYED: ModeRecord = { plays: 0, wins: 0, best: 0, pace: FULL_PACE };

const keyOf = (gameType: string, mode: string) => `${gameType}/${mode}`;

export function recordOf(profile: Profile, gameType: string, mode: string): ModeRecord {
  return profile.records[keyOf(gameType, mode)] ?? NEVER_PLAYED;
}

export function highScoresOf(profile: Profile, gameType: string, mode: string): readonly HighScore[] {
  return profile.highScores[keyOf(gameType, mode)] ?? [];
}

/** The values of a message that marks a slowed game. */
export const paceValues = (pace: number) => ({ slowed: pace < FULL_PACE, pace: figureText(pace) });

/** Marks a score that was set in a slowed game. */
export const paceMark = (pace: number): string => say.paceMark(paceValues(pace));

export function withRecord(
  profile: Profile,
  { gameType, mode, result, score, pace = FULL_PACE }: GameReport,
  isCounted = false,
): Profile {
  const before = recordOf(profile, gameType, mode);
  const isBest = score > before.best || (score === before.best && pace > before.pace);
  const record = {
    plays: addUp(before.plays, isCounted ? 0 : 1),
    wins: addUp(before.wins, Number(result === 'win')),
    best: isBest ? score : before.best,
    pace: isBest ? pace : before.pace,
  };
  return { ...profile, records: { ...profile.records, [keyOf(gameType, mode)]: record } };
}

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

/** From 0 to the achievement's goal. */
export function progressToward(
  profile: Profile,
  gameType: string,
  { modes, counts, goal }: Achievement,
): number {
  const values = modes.map((mode) => recordOf(profile, gameType, mode)[counts]);
  return Math.min(goal, counts === 'best' ? Math.max(...values) : sum(values));
}
