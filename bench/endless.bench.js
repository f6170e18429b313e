// Endless at its top speed and density, through the real rules, view and painter.
import { BIOME_COLUMNS, BIOMES } from '../src/games/runner/rules/endless/ramp.ts';
import { TICK_MS } from '../src/games/runner/rules/field.ts';
import { newPlayback } from '../src/games/runner/rules/playback.ts';
import { botPlan } from '../test/support/bot.js';
import { framesOf } from './support/frames.js';
import { costMeter } from './support/process.js';
import { atMost, millisecondsOf, percentile, report, sum } from './support/report.js';
import { scaled } from './support/scale.js';

const SEEDS = ['1', '2', '3'];
const FROM_COLUMN = 4000;
const TO_COLUMN = FROM_COLUMN + scaled(BIOMES.length * BIOME_COLUMNS);
const TICKS_A_SECOND = Math.ceil(1000 / TICK_MS);

const plans = SEEDS.map((seed) => botPlan('endless', seed, TO_COLUMN + 100));

function worstStep({ setup, inputs }) {
  const { run, playTo } = newPlayback(setup, inputs);
  let worst = 0;
  while (!run.result)
    worst = Math.max(
      worst,
      millisecondsOf(() => playTo(run.tick + 1)),
    );
  if (run.distance < TO_COLUMN)
    throw new Error(`The plan for seed ${setup.seed} fell at column ${run.distance}.`);
  return worst;
}

function bytesEachSecond(plan) {
  const sizes = [];
  for (const { run, frame } of framesOf(plan)) {
    if (run.distance >= FROM_COLUMN && run.distance < TO_COLUMN) sizes.push(Buffer.byteLength(frame));
  }
  return sizes.slice(TICKS_A_SECOND).map((_, tick) => sum(sizes.slice(tick, tick + TICKS_A_SECOND)));
}

report('Worst step, building the track included', Math.max(...plans.map(worstStep)), 'ms', atMost(TICK_MS));
const reportCost = costMeter();
const seconds = plans.flatMap(bytesEachSecond);
reportCost(SEEDS.length * TO_COLUMN, 'columns run and drawn');
report('Output at top speed, over every biome', sum(seconds) / seconds.length, 'B/s', atMost(12_000));
report('Output at top speed, in the busiest second', percentile(seconds, 100), 'B/s', atMost(12_000));
