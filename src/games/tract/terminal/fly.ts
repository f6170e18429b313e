import { valueOrRefuse } from '../../../core/document.ts';
import { FailedCheck, Refusal } from '../../../core/refusal.ts';
import { makeReplay } from '../../../core/replay.ts';
import { formatReplay, parseReplay } from '../../../core/replay-file.ts';
import { counted } from '../../../core/text.ts';
import { TIERS, type Tier, tierTitle } from '../../../core/tiers.ts';
import { requireWritable, writeText } from '../../../platform/storage/files.ts';
import { printJson, printLines, withProgress } from '../../../platform/terminal/output.ts';
import { minutes } from '../levels/pace.ts';
import { type CheckpointDeaths, sumUp, type Trials } from '../levels/trials.ts';
import { type FlightLog, fly } from '../rules/autopilot/fly.ts';
import { makePilot } from '../rules/autopilot/pilot.ts';
import { samplesIn } from '../rules/medals.ts';
import { TRACT_RULES } from '../rules/run.ts';
import { type Setup, setupFor } from '../rules/setup.ts';
import { levelsNamed } from './named-levels.ts';

export interface FlyFlags {
  readonly difficulty?: Tier | 'all';
  readonly record?: string;
  readonly noise?: number;
  readonly runs?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const NOISY_RUNS = 10;

const titleOf = ({ level, tier }: Setup) => `${level.id} on ${tierTitle(tier)}`;

function deathsLine({ checkpoint, s, phase, deaths, causes }: CheckpointDeaths): string {
  const place = phase ? `boss phase ${phase}` : checkpoint === 0 ? 'the start' : `s ${s}`;
  const counts = Object.entries(causes)
    .sort(([, a], [, b]) => b - a)
    .map(([cause, count]) => `${cause} ${count}`);
  return `  from ${place.padEnd(13)}${deaths.toFixed(2).padStart(6)}  ${counts.join(', ')}`.trimEnd();
}

function linesOf(setup: Setup, trials: Trials, noise: number): string[] {
  const { cleared, time, deaths, score, samples, runs, runsCleared, deathsPerCheckpoint } = trials;
  const figures = `${minutes(time)}, ${counted(deaths, 'death')}, score ${Math.round(score)}, samples ${samples} of ${samplesIn(setup.level)}`;
  if (noise > 0) {
    return [
      `${titleOf(setup)}, noise ${noise}: cleared ${runsCleared} of ${runs}; on average ${figures}`,
      `  ${'deaths a flight'.padStart(24)}  causes, in all`,
      ...deathsPerCheckpoint.map(deathsLine),
    ];
  }
  return [
    `${titleOf(setup)}: ${cleared ? 'cleared in' : 'not cleared, given up at'} ${figures}`,
    ...deathsPerCheckpoint.filter((stop) => stop.deaths > 0).map(deathsLine),
  ];
}

function save(file: string, setup: Setup, { inputs, outcome }: FlightLog): void {
  const text = formatReplay(makeReplay(TRACT_RULES, setup, inputs, outcome.ticks));
  valueOrRefuse(parseReplay(text), 'That flight is too long to record: its replay');
  writeText(file, text);
}

function requireConsistent({ noise, runs, seed, record }: FlyFlags, setups: number): void {
  if (noise === undefined && (runs !== undefined || seed !== undefined)) {
    throw new Refusal('--runs and --seed go with --noise: without it, every flight is the same.');
  }
  if (record === undefined) return;
  if (setups > 1 || (runs ?? 1) > 1) {
    throw new Refusal('--record saves one flight, so it takes one level, one tier and one run.');
  }
  requireWritable(record);
}

export async function printFlights(wanted: string | undefined, flags: FlyFlags): Promise<void> {
  const { difficulty = 'novice', noise = 0, seed = '0', record, json } = flags;
  const runs = flags.runs ?? (noise > 0 && record === undefined ? NOISY_RUNS : 1);
  const tiers = difficulty === 'all' ? TIERS : [difficulty];
  const setups = levelsNamed(wanted).flatMap((level) => tiers.map((tier) => setupFor(level, tier)));
  requireConsistent(flags, setups.length);
  const seeds = Array.from({ length: runs }, (_, run) => `${seed}/${run}`);
  const failed: string[] = [];
  for (const setup of setups) {
    const flights = Array.from(withProgress(`Flying ${titleOf(setup)}`, runs, seeds), (each) => {
      const flown = fly(setup, makePilot({ noise, seed: each }));
      if (record !== undefined) save(record, setup, flown);
      return { outcome: flown.outcome, deaths: flown.deaths };
    });
    const trials = sumUp(setup, flights);
    if (!trials.cleared) failed.push(titleOf(setup));
    await (json
      ? printJson({ id: setup.level.id, difficulty: setup.tier, noise, ...trials })
      : printLines(linesOf(setup, trials, noise)));
  }
  if (failed.length > 0) throw new FailedCheck(`The autopilot did not clear ${failed.join(', ')}.`);
}
