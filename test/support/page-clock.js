/**
 * Runs in the page, before its own scripts. Frames and `performance.now` then stand still until
 * `clock.frame` or `clock.run` moves them, so a busy machine changes nothing. Timers are left alone.
 */
export function installClock() {
  let now = 1000;
  let lastId = 0;
  let waiting = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.clock = {
    /** Time passes with no frame. */
    skip(ms) {
      now += ms;
    },
    async frame(ms = 16) {
      now += ms;
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
      // Lets the page draw what those callbacks changed.
      await Promise.resolve();
    },
    /** The last frame is cut short, so that exactly `ms` pass. */
    async run(ms, frameMs = 16) {
      for (let left = ms; left > 0; left -= frameMs) await this.frame(Math.min(left, frameMs));
    },
  };
}
