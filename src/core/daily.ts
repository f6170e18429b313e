/** `date` is YYYY-MM-DD, in UTC. */
export const dailySeed = (date: string): string => `daily-${date}`;

export const dayOfSeed = (seed: string): string => seed.slice(dailySeed('').length);
