import * as say from '../messages/compiled/progress.ts';

export const TIERS = ['novice', 'apprentice', 'journeyman', 'master'] as const;

export type Tier = (typeof TIERS)[number];

export function parseTier(name: string): Tier | undefined {
  const wanted = name.trim().toLowerCase();
  return TIERS.find((tier) => tier === wanted);
}

export const tierTitle = (tier: Tier): string => say.tiers[tier];

/** Throws a `Fault` that lists the tiers, if there is none of that name. */
export function tierNamed(name: string, Fault: new (message: string) => Error = RangeError): Tier {
  const tier = parseTier(String(name));
  if (!tier) throw new Fault(`There is no tier called "${name}": choose from ${TIERS.join(', ')}.`);
  return tier;
}
