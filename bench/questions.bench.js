// The largest set, from upload to stored, and how long that keeps the server from its games.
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

async function measure(file) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const began = performance.now();
  const outcome = await call('POST', 'sets/import', file);
  const ms = performance.now() - began;
  delays.disable();
  if (outcome.set?.count !== questions) throw new Error(`The import fell short: ${outcome.refusal}`);
  return { ms, pauseMs: delays.max / 1e6 };
}

const pauses = [];
const reportCost = costMeter();
for (const [format, make] of Object.entries(MANY)) {
  const file = make(questions);
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(file));
  report(
    `${questions} questions imported from ${format}, median`,
    median(runs.map(({ ms }) => ms)),
    'ms',
    atMost(2000),
  );
  pauses.push(...runs.map(({ pauseMs }) => pauseMs));
}
reportCost(pauses.length * questions, 'questions');
report("The server's longest pause in an import, median", median(pauses), 'ms');
await stop();
