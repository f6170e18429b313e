import { capitalised } from './text.ts';

export const TIERS = ['novice', 'apprentice', 'journeyman', 'master'] as const;

export type Tier = (typeof TIERS)[number];

export function parseTier(name: string): Tier | undefined {
  const wanted = name.trim().toLowerCase();
  return TIERS.find((tier) => tier === wanted);
}

export const tierTitle = (tier: Tier): string => capitalised(tier);

export function unknownTier(name: string): string {
  return `There is no tier called "${name}": choose from ${TIERS.join(', ')}.`;
}
