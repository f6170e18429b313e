import { sum } from '../core/numbers.ts';
import * as say from '../messages/compiled/progress.ts';
import { figureText } from '../messages/format.ts';
import { type Achievement, FULL_PACE } from './challenge.ts';
import type { HighScore, ModeRecord, Profile } from './profile.ts';

export const HIGH_SCORES_KEPT = 10;

const NEVER_PLAYED: ModeRecord = { plays: 0, wins: 0, best: 0, pace: FULL_PACE };

export const keyOf = (gameType: string, mode: string) => `${gameType}/${mode}`;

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

/** From 0 to the achievement's goal. */
export function progressToward(
  profile: Profile,
  gameType: string,
  { modes, counts, goal }: Achievement,
): number {
  const values = modes.map((mode) => recordOf(profile, gameType, mode)[counts]);
  return Math.min(goal, counts === 'best' ? Math.max(...values) : sum(values));
}
