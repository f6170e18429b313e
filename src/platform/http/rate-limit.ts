import type { Rate } from '../limits.ts';

export interface Allowance {
  /** How long until one more is allowed: 0 if it is now. */
  waitMs(): number;
  /** Uses one up, if one is left. */
  take(): boolean;
  isUnused(): boolean;
}

/** A token bucket, kept as the time at which it will be full again. */
export function createAllowance({ count, perMs }: Rate, now = () => performance.now()): Allowance {
  const costMs = perMs / count;
  let fullAt = Number.NEGATIVE_INFINITY;
  const waitMs = () => Math.max(0, Math.floor(fullAt + costMs - perMs - now()));
  return {
    waitMs,
    take() {
      if (waitMs() > 0) return false;
      fullAt = Math.max(fullAt, now()) + costMs;
      return true;
    },
    isUnused: () => fullAt <= now(),
  };
}

/** An allowance for each key, such as an address. Those that have filled up again are forgotten. */
export function createRateLimit(rate: Rate, now = () => performance.now()): (key: string) => Allowance {
  const allowances = new Map<string, Allowance>();
  let sweptAt = now();
  return (key) => {
    if (now() - sweptAt > rate.perMs) {
      sweptAt = now();
      for (const [known, allowance] of allowances) if (allowance.isUnused()) allowances.delete(known);
    }
    const allowance = allowances.get(key) ?? createAllowance(rate, now);
    allowances.set(key, allowance);
    return allowance;
  };
}
