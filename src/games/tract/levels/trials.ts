// What a number of the autopilot's flights through one level add up to.

import { sum } from '../../../core/numbers.ts';
import type { FlightLog } from '../rules/autopilot/fly.ts';
import { courseOf } from '../rules/course.ts';
import type { Setup } from '../rules/setup.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { rounded } from './findings.ts';

type Trial = Pick<FlightLog, 'outcome' | 'deaths'>;

export interface CheckpointDeaths {
  /** The start is 0. The level's checkpoints follow, and then the boss's phases, which have a `phase` from 1. */
  readonly checkpoint: number;
  readonly s: number;
  readonly phase?: number;
  readonly deaths: number;
  /** Over all the flights, not each. */
  readonly causes: Readonly<Record<string, number>>;
}

/** Times, in seconds, deaths and scores are means. */
export interface Trials {
  readonly cleared: boolean;
  readonly time: number;
  readonly deaths: number;
  readonly score: number;
  readonly samples: number;
  readonly runs: number;
  readonly runsCleared: number;
  readonly deathsPerCheckpoint: readonly CheckpointDeaths[];
}

function stopsOf(setup: Setup): { s: number; phase?: number }[] {
  const { checkpoints, boss } = courseOf(setup);
  const phases = boss
    ? setup.tuning.bosses[boss.id].phases.map((_, index) => ({ s: boss.s, phase: index + 1 }))
    : [];
  return [...[0, ...checkpoints].map((s) => ({ s })), ...phases];
}

export function sumUp(setup: Setup, flights: readonly Trial[]): Trials {
  const mean = (measure: (outcome: Trial['outcome']) => number) =>
    rounded(sum(flights.map(({ outcome }) => measure(outcome))) / flights.length);
  const deaths = flights.flatMap((flight) => flight.deaths);
  const runsCleared = flights.filter(({ outcome }) => outcome.result === 'cleared').length;
  return {
    cleared: runsCleared === flights.length,
    time: mean(({ ticks }) => ticks / TICKS_PER_SECOND),
    deaths: mean((outcome) => outcome.deaths),
    score: mean(({ score }) => score),
    samples: mean(({ samples }) => samples),
    runs: flights.length,
    runsCleared,
    deathsPerCheckpoint: stopsOf(setup).map((stop, checkpoint) => {
      const here = deaths.filter((death) => death.checkpoint === checkpoint);
      const causes: Record<string, number> = {};
      for (const { cause } of here) causes[cause] = (causes[cause] ?? 0) + 1;
      return { checkpoint, ...stop, deaths: rounded(here.length / flights.length), causes };
    }),
  };
}
