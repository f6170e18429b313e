// What a play is worth, as its start card says.
import { parseTier } from '../core/tiers.ts';
import * as say from '../messages/compiled/play.ts';
import { practice } from '../messages/compiled/progress.ts';
import { isWaiting } from '../progress/board.ts';
import type { Listing } from '../progress/challenge.ts';
import type { Profile } from '../progress/profile.ts';
import { rewardText } from '../progress/rewards.ts';

export const PRACTICE_NOTE = practice;

export interface Terms {
  readonly text: string;
  readonly pays?: boolean;
}

/** Only a tier pays, and only while its challenge waits. Ask anew each time: another tab may have won it. */
export function termsOf(profile: Profile, { gameType, tiers }: Listing, mode: string): Terms {
  const tier = parseTier(mode);
  if (!tier || !isWaiting(profile, gameType)) return { text: PRACTICE_NOTE };
  return { text: say.prize({ reward: rewardText(tiers[tier].reward) }), pays: true };
}
