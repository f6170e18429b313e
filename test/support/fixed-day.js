// One day for every test of the daily course, so that neither the calendar nor midnight changes it.
export const DAY = '2026-03-01';

/** The same in every process, so that they agree on the time. */
const shiftMs = Date.parse(`${DAY}T12:00Z`) - Date.now();

function shiftDate(byMs) {
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [Date.now()]));
    }

    static now() {
      return Object.getPrototypeOf(Date).now() + byMs;
    }
  };
}

/** For a page's `addInitScript`. */
export const ON_DAY_SCRIPT = `(${shiftDate})(${shiftMs})`;

/** For the environment of a command or a server. */
export const ON_DAY = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(ON_DAY_SCRIPT)}` };
