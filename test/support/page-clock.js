/**
 * Runs in the page, before its own scripts. Frames and `performance.now` then stand still until
 * `clock.frame` or `clock.run` moves them, so a busy machine changes nothing. Timers are left alone.
 */
export function installClock() {
  const real = { now: performance.now.bind(performance), onFrame: requestAnimationFrame.bind(window) };
  let now = 1000;
  let lastFrameAt = now;
  let lastId = 0;
  let waiting = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.clock = {
    real,
    /** Time passes with no frame. */
    skip(ms) {
      now += ms;
    },
    async frame(ms = 16) {
      now += ms;
      lastFrameAt = now;
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
      // Lets the page draw what those callbacks changed.
      await Promise.resolve();
    },
    /** Exactly `ms` pass. Frames keep their own beat, so this may end between two of them. */
    async run(ms, frameMs = 16) {
      const end = now + ms;
      while (lastFrameAt + frameMs <= end) await this.frame(Math.max(0, lastFrameAt + frameMs - now));
      now = end;
    },
  };
}
