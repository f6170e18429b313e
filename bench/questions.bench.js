// The largest set, from upload to preview, and how long that keeps the server from its games.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { QUIZ_LIMITS } from '../src/questions/limits.ts';
import { serveLibrary } from '../test/support/library.js';
import { MANY } from '../test/support/quiz-files.js';
import { costMeter, scratchFolder } from './support/process.js';
import { atMost, median, report } from './support/report.js';
import { scaled } from './support/scale.js';

const RUNS = 3;
const questions = scaled(QUIZ_LIMITS.questions, QUIZ_LIMITS.questions);
const { call, stop } = await serveLibrary(scratchFolder());
await call('GET', 'sets');

async function measure(file, count) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const began = performance.now();
  const preview = await call('POST', 'sets/preview', file);
  const ms = performance.now() - began;
  delays.disable();
  if (preview.found?.length !== count)
    throw new Error(`The preview fell short: ${JSON.stringify(preview.refusal)}`);
  return { ms, pauseMs: delays.max / 1e6 };
}

async function medianOf(make, count) {
  const file = make(count);
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(file, count));
  return { ms: median(runs.map(({ ms }) => ms)), pauseMs: median(runs.map(({ pauseMs }) => pauseMs)) };
}

const [pauses, growths] = [[], []];
const reportCost = costMeter();
for (const [format, make] of Object.entries(MANY)) {
  const { ms, pauseMs } = await medianOf(make, questions);
  report(`${questions} questions previewed from ${format}, median`, ms, 'ms', atMost(2000));
  pauses.push(pauseMs);
  growths.push(ms / (await medianOf(make, Math.ceil(questions / 10))).ms);
}
reportCost(RUNS * pauses.length * questions, 'questions');
report('Ten times the questions, in the format that grows most', Math.max(...growths), '×', atMost(12));
report("The server's longest pause, in the worst format", Math.max(...pauses), 'ms', atMost(100));
await stop();
