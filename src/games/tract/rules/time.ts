export const TICKS_PER_SECOND = 60;

/** In seconds. Speeds and rates are per second, and whatever is named `ticks` counts these. */
export const TICK = 1 / TICKS_PER_SECOND;
export const TICK_MS = 1000 * TICK;
