// A game that is only for the leaderboard's tests: each input climbs that many stairs, and three ticks end it.
import * as z from 'zod/mini';
import { makeReplay } from '../../src/core/replay.ts';
import { parseSetup } from '../../src/core/replay-file.ts';

const rules = {
  id: 'stairs',
  version: 1,
  start: () => ({ tick: 0, score: 0, leaps: 0 }),
  step(state, stairs) {
    state.tick++;
    state.score += Math.min(stairs, 3);
    state.leaps += Number(stairs > 1);
  },
  outcome: ({ tick, score, leaps }) => (tick === 3 ? { score, leaps } : undefined),
  fingerprint: ({ score }) => [score],
};

export const climb = (day, inputs) => makeReplay(rules, { day }, inputs, 3);

export const STAIRS = {
  rules,
  tickMs: 1000,
  columns: { leaps: 'Leaps' },
  parse: (file) => parseSetup(file, rules, z.object({ day: z.string() })),
  dayOf: ({ day }) => day,
  paceOf: () => 100,
  rerun: ({ inputs }, day) => ({ replay: climb(day, inputs), trail: Float64Array.from(inputs.flat()) }),
};
