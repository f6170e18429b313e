import type { Tier } from '../core/tiers.ts';
import * as say from '../messages/compiled/progress.ts';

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
