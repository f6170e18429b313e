import type { Tier } from '../../../core/tiers.ts';

/** Each tier is a stretch of the endless ramp, in metres. */
export const TIER_PLANS: Readonly<Record<Tier, { readonly headStart: number; readonly length: number }>> = {
  novice: { headStart: 0, length: 500 },
  apprentice: { headStart: 600, length: 800 },
  journeyman: { headStart: 1400, length: 1200 },
  master: { headStart: 2300, length: 1800 },
};
