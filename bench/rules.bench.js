// The rules alone, with no screen.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { generateCourse } from '../src/games/runner/rules/course.ts';
import { start, step } from '../src/games/runner/rules/run.ts';
import { botPlan } from '../test/support/bot.js';
import { costMeter } from './support/process.js';
import { atLeast, atMost, median, millisecondsOf, percentile, report } from './support/report.js';
import { scaled } from './support/scale.js';

const COURSES = scaled(1000);
const BATCHES = scaled(30);
const RUNS_A_BATCH = 200;

const reportDealing = costMeter();
const dealing = Array.from({ length: COURSES }, (_, seed) =>
  millisecondsOf(() => generateCourse('master', String(seed))),
);
reportDealing(COURSES, 'courses');
report('Master course generated and proved, median', median(dealing), 'ms', atMost(2));
report('Master course generated and proved, p99', percentile(dealing, 99), 'ms');

const { setup, inputs } = botPlan('master', '7');
const inputAt = new Uint8Array(inputs.at(-1)[0] + 1000);
for (const [tick, input] of inputs) inputAt[tick] = input;

function playOut(run) {
  while (!run.result) step(run, inputAt[run.tick + 1]);
}

const freedBy = ({ beforeGC, afterGC }) =>
  beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;

/** Whole winning runs, set up beforehand so that only their ticks are measured. */
function measureBatch() {
  const runs = Array.from({ length: RUNS_A_BATCH }, () => start(setup));
  const collections = new GCProfiler();
  collections.start();
  const heapBefore = getHeapStatistics().used_heap_size;
  const ms = millisecondsOf(() => runs.forEach(playOut));
  const growth = getHeapStatistics().used_heap_size - heapBefore;
  const bytes = collections.stop().statistics.reduce((sum, collection) => sum + freedBy(collection), growth);
  if (runs.some((run) => run.result !== 'win')) throw new Error('The plan did not win.');
  const ticks = runs.length * runs[0].tick;
  return { millionsASecond: ticks / ms / 1000, bytesATick: bytes / ticks };
}

const reportRuns = costMeter();
const batches = Array.from({ length: BATCHES }, measureBatch);
reportRuns(BATCHES * RUNS_A_BATCH, 'runs');
report('Headless ticks on Master', median(batches.map((batch) => batch.millionsASecond)), 'M/s', atLeast(5));
// Reading the heap's size allocates a little itself. One boxed number a tick would read as 16.
report('Allocation a tick', median(batches.map((batch) => batch.bytesATick)), 'B', atMost(0.01));
