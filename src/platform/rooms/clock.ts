export interface Clock {
  /** Whole milliseconds, never going back. */
  now(): number;
  /** Returns a function that cancels. */
  at(time: number, work: () => void): () => void;
}

const now = () => Math.floor(performance.now());

export const SYSTEM_CLOCK: Clock = {
  now,
  at(time, work) {
    // A timer can fire a millisecond early.
    const check = () => {
      if (now() < time) timer = setTimeout(check, time - now());
      else work();
    };
    let timer = setTimeout(check, Math.max(0, time - now()));
    return () => clearTimeout(timer);
  },
};
