// Whole winning runs by key presses, in a pseudo-terminal at 80×24.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../src/games/runner/rules/field.ts';
import { modeTitle } from '../src/shell/runs/game.ts';
import { botPlan } from '../test/support/bot.js';
import { openGauntlet } from '../test/support/terminal.js';
import { playPlan, START_LINE, winPlan } from '../test/support/terminal-runner.js';
import { openBareLoop, startBareNode } from './support/bare-node.js';
import { framesOf } from './support/frames.js';
import { cpuMeter, peakMegabytes, scratchFolder } from './support/process.js';
import { atLeast, atMost, percentile, report, sum } from './support/report.js';

const SEED = '7';
const MOST_BYTES = { journeyman: 2400, master: 3500 };

const bare = await startBareNode();
const bareLoop = openBareLoop();
await bareLoop.until('x');

async function measuredRun(window, plan) {
  await window.until(START_LINE);
  const { pid } = window.pty;
  const writes = [];
  const note = (text) => writes.push({ ms: performance.now() - began, bytes: Buffer.byteLength(text) });
  const cpuShare = cpuMeter(pid);
  const bareShare = cpuMeter(bareLoop.pty.pid);
  // Sampled each second, so that they are those of play, before the result is saved.
  let inPlay;
  const sampler = setInterval(() => {
    inPlay = { cpu: cpuShare(), bareCpu: bareShare(), megabytes: peakMegabytes(pid) };
  }, 1000);
  const began = performance.now();
  await playPlan(window.on('data', note), plan);
  const seconds = (performance.now() - began) / 1000;
  window.off('data', note);
  clearInterval(sampler);
  return { writes, seconds, ...inPlay };
}

/** Leaves out ticks that take a key, whose picture is drawn early, and the last, which waits for the save. */
function changedTicks(replay) {
  const keyed = new Set(replay.inputs.map(([tick]) => tick));
  const ticks = [];
  for (const { run, frame } of framesOf(replay)) {
    if (frame && !keyed.has(run.tick) && !run.result) ticks.push(run.tick);
  }
  return ticks;
}

/** For each tick, how long after it fell due the next output came. */
function delaysFrom(startMs, ticks, writes) {
  let next = 0;
  return ticks.map((tick) => {
    const due = startMs + tick * TICK_MS;
    while (writes[next]?.ms < due) next++;
    return (writes[next]?.ms ?? Number.POSITIVE_INFINITY) - due;
  });
}

const countOnTime = (delays) => delays.filter((delay) => delay < TICK_MS).length;

/** The game's clock started between our key and its first frame. This takes the first moment that fits best. */
function delaysOf(replay, writes) {
  const ticks = changedTicks(replay);
  const fits = Array.from({ length: 20 }, (_, step) => delaysFrom((writes[0].ms * step) / 20, ticks, writes));
  return fits.reduce((best, fit) => (countOnTime(fit) > countOnTime(best) ? fit : best));
}

for (const [tier, mostBytes] of Object.entries(MOST_BYTES)) {
  const home = scratchFolder();
  const record = join(home, 'run.json');
  const window = openGauntlet(home, ['run', '-d', tier, '--seed', SEED, '--record', record], {
    answers: 'kitty',
  });
  const { writes, seconds, cpu, bareCpu, megabytes } = await winPlan(
    window,
    botPlan(tier, SEED),
    measuredRun,
  );
  await sleep(1000);
  const afterwards = peakMegabytes(window.pty.pid);
  await window.close();

  const name = modeTitle(tier);
  const delays = delaysOf(JSON.parse(readFileSync(record, 'utf8')), writes);
  const onTime = countOnTime(delays);
  const bytes = sum(writes.map((write) => write.bytes));
  report(
    `${name}: ${delays.length} changed ticks, drawn before the next`,
    (100 * onTime) / delays.length,
    '%',
    atLeast(100),
  );
  report(`${name}: tick due to frame, p99`, percentile(delays, 99), 'ms');
  report(`${name}: output over ${seconds.toFixed(0)} s`, bytes / seconds, 'B/s', atMost(mostBytes));
  report(`${name}: share of a core`, cpu, '%', atMost(2));
  report('Meanwhile, bare Node writing a line each tick', bareCpu, '%');
  report(`${name}: peak memory over bare Node, in play`, megabytes - bare.megabytes, 'MB', atMost(20));
  report(`${name}: peak memory over bare Node, once saved`, afterwards - bare.megabytes, 'MB', atMost(20));
}
await bareLoop.close();
