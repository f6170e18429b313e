import { figureText } from '../messages/format.ts';
import { FULL_PACE } from './challenge.ts';
import type { ModeRecord, Profile } from './profile.ts';

const NEVER_PLAYED: ModeRecord = { plays: 0, wins: 0, best: 0, pace: FULL_PACE };

export const keyOf = (gameType: string, mode: string) => `${gameType}/${mode}`;

export function recordOf(profile: Profile, gameType: string, mode: string): ModeRecord {
  return profile.records[keyOf(gameType, mode)] ?? NEVER_PLAYED;
}

/** The values of a message that marks a slowed game. */
export const paceValues = (pace: number) => ({ slowed: pace < FULL_PACE, pace: figureText(pace) });
