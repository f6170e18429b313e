// The time of a terminal game, in a test's hands. Orders go in among the keys, so the two keep their order
// through any terminal, and a busy machine changes nothing. Until the first order, time is real.
import { ReadStream } from 'node:tty';

// Each order is a character of Unicode's private area.
const NO_TIME = 0xe000;
const LONGEST_STEP_MS = 4000;
const ORDER = /([\ue000-\uf001])/;

/** Lets time run by itself again. */
export const RESUME = '\uf000';
/** Has the game send `RECEIPT_CODE` to its terminal once it has done all that came before. */
export const ASK_RECEIPT = '\uf001';
export const RECEIPT_CODE = 7000;

/** Stops time, and moves it on by exactly `ms`. */
export const later = (ms) =>
  String.fromCharCode(NO_TIME + LONGEST_STEP_MS).repeat(ms / LONGEST_STEP_MS) +
  String.fromCharCode(NO_TIME + (ms % LONGEST_STEP_MS));

/** Longer timers watch over files and lines, which stay in real time. */
const LONGEST_TIMER_MS = 1000;

const nextTurn = () => new Promise((done) => setImmediate(done));

function takeTime() {
  const real = { setTimeout, clearTimeout, now: performance.now.bind(performance) };
  const timers = new Map();
  let heldAt;
  let aheadMs = 0;
  const now = () => heldAt ?? real.now() + aheadMs;
  performance.now = now;
  process.uptime = () => now() / 1000;

  globalThis.setTimeout = (work, ms = 0, ...given) => {
    if (ms > LONGEST_TIMER_MS) return real.setTimeout(work, ms, ...given);
    const timer = real.setTimeout(() => heldAt === undefined && fire(), ms);
    const fire = () => {
      timers.delete(timer);
      work(...given);
    };
    timers.set(timer, { timer, fire, due: now() + Math.max(1, ms) });
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    timers.delete(timer);
    real.clearTimeout(timer);
  };

  return {
    async advance(ms) {
      heldAt = now();
      const end = heldAt + ms;
      for (;;) {
        const [next] = [...timers.values()].sort((one, other) => one.due - other.due);
        if (!next || next.due > end) break;
        heldAt = Math.max(heldAt, next.due);
        real.clearTimeout(next.timer);
        next.fire();
        await nextTurn();
      }
      heldAt = end;
    },
    resume() {
      aheadMs = now() - real.now();
      heldAt = undefined;
      for (const timer of timers.keys()) timer.refresh();
    },
  };
}

/** Runs in the game's process, before its own code. */
export function installGameClock() {
  const time = takeTime();
  const { emit } = ReadStream.prototype;
  let done = Promise.resolve();

  function obey(input, part) {
    if (part === RESUME) return time.resume();
    if (part === ASK_RECEIPT) return process.stdout.write(`\x1b]${RECEIPT_CODE};\x07`);
    return ORDER.test(part) ? time.advance(part.charCodeAt(0) - NO_TIME) : emit.call(input, 'data', part);
  }

  ReadStream.prototype.emit = function (event, ...details) {
    if (event !== 'data') return emit.call(this, event, ...details);
    for (const part of details[0].split(ORDER).filter(Boolean)) done = done.then(() => obey(this, part));
    return true;
  };
}

/** Arguments for Node. */
export const GAME_CLOCK = [
  '--import',
  `data:text/javascript,${encodeURIComponent(`import { installGameClock } from ${JSON.stringify(import.meta.url)}; installGameClock();`)}`,
];
