export interface Clock {
  /** Whole milliseconds, never going back. It stands still while the process sleeps. */
  now(): number;
  /** Returns a function that cancels. */
  at(time: number, work: () => void): () => void;
}

/** The clock is read at least this often, so a much longer gap was sleep: a closed lid, or a stopped process. */
const READ_EVERY_MS = 200;
const SLEEP_MS = 3 * READ_EVERY_MS;

let lastReading: number | undefined;
let sleptMs = 0;

function now(): number {
  const reading = performance.now();
  if (lastReading === undefined) setInterval(now, READ_EVERY_MS).unref();
  else if (reading - lastReading > SLEEP_MS) sleptMs += Math.floor(reading - lastReading);
  lastReading = reading;
  return Math.floor(reading) - sleptMs;
}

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
