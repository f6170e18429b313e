// How long an author waits for Tract's tools.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TIERS } from '../src/core/tiers.ts';
import { LIMITS } from '../src/games/tract/levels/limits.ts';
import { LEVELS } from '../src/games/tract/levels/registry.ts';
import { fly } from '../src/games/tract/rules/autopilot/fly.ts';
import { makePilot } from '../src/games/tract/rules/autopilot/pilot.ts';
import { setupFor } from '../src/games/tract/rules/setup.ts';
import { TICKS_PER_SECOND } from '../src/games/tract/rules/time.ts';
import { costMeter, scratchFolder } from './support/process.js';
import { atLeast, atMost, median, millisecondsOf, report } from './support/report.js';
import { scaled } from './support/scale.js';

const ROUNDS = 5;
const DEALT_SEEDS = 10;
const EVENTS = scaled(LIMITS.events, LIMITS.events);
const HAZARD = { type: 'hazard', id: 'tongue' };

function timeCommand(...args) {
  const command = () => execFileSync(process.execPath, ['dist/cli/gauntlet.js', 'tract', ...args]);
  return median(Array.from({ length: ROUNDS }, () => millisecondsOf(command)));
}

/** At the limits, or the scale's share of them. Its events are `kinds` in turn. */
function largestLevel(...kinds) {
  const [segments, length] = [LIMITS.segments, LIMITS.length].map((most) =>
    Math.ceil((most * EVENTS) / LIMITS.events),
  );
  const segment = { name: 'Tube', biome: 'colon', length: length / segments, radius: 12, bend: { wind: 20 } };
  const group = { count: LIMITS.members / LIMITS.events, spread: 9 };
  return {
    ...LEVELS[0],
    skeleton: true,
    segments: Array(segments).fill(segment),
    events: Array.from({ length: EVENTS }, (_, index) => ({
      ...kinds[index % kinds.length],
      ...group,
      s: (index * length) / EVENTS,
    })),
  };
}

function timesRealTime(level) {
  let ticks = 0;
  const milliseconds = millisecondsOf(() => {
    for (const tier of TIERS) ticks += fly(setupFor(level, tier), makePilot()).outcome.ticks;
  });
  return (1000 * ticks) / TICKS_PER_SECOND / milliseconds;
}

report('All five levels checked, whole command', timeCommand('check'), 'ms', atMost(1000));
const deals = Array.from({ length: DEALT_SEEDS }, (_, seed) => timeCommand('deal', '--seed', `${seed}`));
report(
  `A level dealt and proved, whole command, slowest of ${DEALT_SEEDS} seeds`,
  Math.max(...deals),
  'ms',
  atMost(1000),
);
const file = join(scratchFolder(), 'largest.json');
writeFileSync(file, JSON.stringify(largestLevel(HAZARD)));
const reportChecking = costMeter();
report('A level at the limits checked, whole command', timeCommand('check', file), 'ms', atMost(1000));
reportChecking(ROUNDS * EVENTS, 'events checked');
report(
  'Autopilot against real time, slowest level',
  Math.min(...LEVELS.map(timesRealTime)),
  '×',
  atLeast(200),
);

const crowded = setupFor(largestLevel(HAZARD, { type: 'pickup', id: 'sample' }), 'master');
const reportFlying = costMeter();
const { ticks, deaths } = fly(crowded, makePilot()).outcome;
reportFlying(ticks, 'ticks flown at the limits');
report('  Returns to a checkpoint', deaths, '');
