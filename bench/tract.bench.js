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
import { scratchFolder } from './support/process.js';
import { atLeast, atMost, median, millisecondsOf, report } from './support/report.js';

const ROUNDS = 5;

function timeCheck(...args) {
  const check = () => execFileSync(process.execPath, ['dist/cli/gauntlet.js', 'tract', 'check', ...args]);
  return median(Array.from({ length: ROUNDS }, () => millisecondsOf(check)));
}

function largestLevel() {
  const { segments, length, events, members } = LIMITS;
  const segment = { name: 'Tube', biome: 'colon', length: length / segments, radius: 12, bend: { wind: 20 } };
  const hazard = { type: 'hazard', id: 'tongue', count: members / events, spread: 9 };
  const file = join(scratchFolder(), 'largest.json');
  const level = {
    ...LEVELS[0],
    skeleton: true,
    segments: Array(segments).fill(segment),
    events: Array.from({ length: events }, (_, index) => ({ ...hazard, s: (index * length) / events })),
  };
  writeFileSync(file, JSON.stringify(level));
  return file;
}

function timesRealTime(level) {
  let ticks = 0;
  const milliseconds = millisecondsOf(() => {
    for (const tier of TIERS) ticks += fly(setupFor(level, tier), makePilot()).outcome.ticks;
  });
  return (1000 * ticks) / TICKS_PER_SECOND / milliseconds;
}

report('All five levels checked, whole command', timeCheck(), 'ms', atMost(1000));
report('A level at the limits checked, whole command', timeCheck(largestLevel()), 'ms', atMost(1000));
report(
  'Autopilot against real time, slowest level',
  Math.min(...LEVELS.map(timesRealTime)),
  '×',
  atLeast(200),
);
