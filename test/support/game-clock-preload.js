// Runs in the game's process, before its own code, and obeys the orders of `game-clock.js`.
import { ReadStream } from 'node:tty';
import { ASK_RECEIPT, NO_TIME, RECEIPT_CODE, RESUME } from './game-clock.js';

const ORDER = /([\ue000-\uf001])/;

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
