// The two things that rules may not find out for themselves.

/** Short enough to read out to a friend. */
export const freshSeed = (): string => String(Math.floor(Math.random() * 1e8));

/** YYYY-MM-DD, in UTC. */
export const today = (): string => new Date().toISOString().slice(0, 10);
