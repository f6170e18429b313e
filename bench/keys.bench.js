// From a key press to the frame that shows it, and what the game costs while it waits for one.
import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../src/games/runner/rules/field.ts';
import { KEYS, KITTY_KEYS, openGauntlet } from '../test/support/terminal.js';
import { START_LINE, startRun } from '../test/support/terminal-runner.js';
import { cpuMeter, scratchFolder } from './support/process.js';
import { atMost, median, percentile, report } from './support/report.js';

const RUNS = 5;
const DUCKS_A_RUN = 40;
const IDLE_MS = 3000;

const window = openGauntlet(scratchFolder(), [], { answers: 'kitty' });

/** Presses at a random point in the tick, and waits for output that `shows` the key's effect. */
async function latencyOf(key, shows) {
  await sleep(TICK_MS * (1 + Math.random()));
  const from = window.output.length;
  const began = performance.now();
  window.send(key);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`A key had no effect on:\n${window.text}`)), 5000);
    window.on('data', function look() {
      if (!shows.test(window.output.slice(from))) return;
      window.off('data', look);
      clearTimeout(timer);
      resolve(performance.now() - began);
    });
  });
}

async function reportIdle(name, words) {
  await window.until(words);
  await sleep(500);
  const cpuShare = cpuMeter(window.pty.pid);
  await sleep(IDLE_MS);
  report(`${name}: share of a core`, cpuShare(), '%', atMost(0.1));
}

await reportIdle('Board', 'Challenge board');
window.send(KEYS.enter);
await reportIdle('Start line', START_LINE);

// Each run is forfeited before its first trap comes.
const latencies = [];
for (let run = 0; run < RUNS; run++) {
  await startRun(window);
  for (let duck = 0; duck < DUCKS_A_RUN; duck++) {
    latencies.push(await latencyOf(KITTY_KEYS.down, /o=/), await latencyOf(KITTY_KEYS.downRelease, /o>/));
  }
  latencies.push(await latencyOf(KITTY_KEYS.space, /o\^|m\^|H\^/));
  await window.press(KITTY_KEYS.escape + KITTY_KEYS.escape, 'Retry');
  window.send('r');
}
await window.close();
report(`Key to changed frame, median of ${latencies.length}`, median(latencies), 'ms');
report('Key to changed frame, p99', percentile(latencies, 99), 'ms', atMost(20));
