import type { Profile } from './profile.ts';

export const CHALLENGE_PRESTIGE = 1;

export const takesChallenges = (profile: Profile): boolean => profile.prestige >= CHALLENGE_PRESTIGE;

/** Whether a win in this game would pay. */
export function isWaiting(profile: Profile, gameType: string): boolean {
  return takesChallenges(profile) && profile.waiting.includes(gameType);
}

/** Takes a challenge off the board, as declining it does. */
export function clearChallenge(profile: Profile, gameType: string): Profile {
  return { ...profile, waiting: profile.waiting.filter((waiting) => waiting !== gameType) };
}
