export const TIERS = ['novice', 'apprentice', 'journeyman', 'master'] as const;

export type Tier = (typeof TIERS)[number];

export function parseTier(name: string): Tier | undefined {
  const wanted = name.trim().toLowerCase();
  return TIERS.find((tier) => tier === wanted);
}

export function tierTitle(tier: Tier): string {
  return tier.charAt(0).toUpperCase() + tier.slice(1);
}

export function unknownTier(name: string): string {
  return `There is no tier called "${name}": choose from ${TIERS.join(', ')}.`;
}
