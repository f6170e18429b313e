import type { Tier } from '../core/tiers.ts';
import * as say from '../messages/compiled/progress.ts';
import { addUp, MAX_FISHING_RANK, MAX_LEVEL, type Profile } from './profile.ts';

export interface Reward {
  /** A share of what the next level costs. */
  readonly xpPercent: number;
  readonly prestigeRanks: number;
  readonly fishingRanks: number;
}

export const REWARDS: Readonly<Record<Tier, Reward>> = {
  novice: { xpPercent: 50, prestigeRanks: 0, fishingRanks: 0 },
  apprentice: { xpPercent: 100, prestigeRanks: 0, fishingRanks: 0 },
  journeyman: { xpPercent: 75, prestigeRanks: 1, fishingRanks: 0 },
  master: { xpPercent: 150, prestigeRanks: 2, fishingRanks: 1 },
};

/** floor(100 × level^1.5), by a square root, which every engine rounds alike. */
export function xpForNextLevel(level: number): number {
  return Math.floor(100 * level * Math.sqrt(level));
}

export function xpOf(reward: Reward, level: number): number {
  return Math.floor((xpForNextLevel(level) * reward.xpPercent) / 100);
}

export function applyReward(profile: Profile, reward: Reward): Profile {
  let { level } = profile;
  let xp = addUp(profile.xp, xpOf(reward, level));
  while (xp >= xpForNextLevel(level) && level < MAX_LEVEL) xp -= xpForNextLevel(level++);
  const fishing = Math.min(MAX_FISHING_RANK, profile.fishing + reward.fishingRanks);
  return { ...profile, level, xp, fishing, prestige: addUp(profile.prestige, reward.prestigeRanks) };
}

/** Such as "+1 Prestige Rank, +75% level XP". */
export function rewardText({ prestigeRanks, fishingRanks, xpPercent }: Reward): string {
  return [
    prestigeRanks > 0 && say.reward.prestige({ count: prestigeRanks }),
    fishingRanks > 0 && say.reward.fishing({ count: fishingRanks }),
    xpPercent > 0 && say.reward.xp({ count: xpPercent }),
  ]
    .filter(Boolean)
    .join(', ');
}
