// The pacing model. It counts and divides: only a flight shows that a level can be beaten.

import { clockText } from '../../../core/text.ts';
import type { Placement } from '../rules/course.ts';
import type { Level } from '../rules/level.ts';
import type { Tuning } from '../rules/setup.ts';
import { rounded } from './findings.ts';
import { phaseLimit, plainTuning, type Survey, survey } from './survey.ts';

export interface Pace {
  /** For each segment, the threat of its enemies and hazards per 100 units of tube. */
  readonly pressure: readonly number[];
  /** In seconds: boosting throughout, cruising, and braking half of the time. */
  readonly times: { readonly speedrun: number; readonly par: number; readonly timid: number };
}

const PRESSURE_LENGTH = 100;

/** How much of a boss phase's limit each kind of player takes. */
const PHASE_SHARES = { speedrun: 0.4, par: 0.6, timid: 0.9 };

function threatOf({ event }: Placement, { archetypes, enemies, hazards }: Tuning): number {
  if (event.type === 'enemy') return archetypes[enemies[event.id]].threat;
  return event.type === 'hazard' ? hazards[event.id].threat : 0;
}

function pressureOf({ world, placements, boss, tuning }: Survey): number[] {
  const threats = world.segments.map(() => 0);
  const add = (s: number, threat: number) => {
    const { beat } = world.section(s);
    threats[beat] = (threats[beat] ?? 0) + threat;
  };
  for (const placement of placements) add(placement.s, threatOf(placement, tuning));
  if (boss) add(boss.s, tuning.bosses[boss.id].threat * tuning.bosses[boss.id].phases.length);
  return world.segments.map(({ length }, beat) => rounded((PRESSURE_LENGTH * (threats[beat] ?? 0)) / length));
}

export function timesOf({ end, boss, tuning }: Survey): Pace['times'] {
  const { boostSpeed, cruiseSpeed, brakeSpeed } = tuning.flight;
  const fight = boss ? phaseLimit(boss, tuning) * tuning.bosses[boss.id].phases.length : 0;
  const time = (speed: number, share: number) => rounded(end / speed + share * fight, 1);
  return {
    speedrun: time(boostSpeed, PHASE_SHARES.speedrun),
    par: time(cruiseSpeed, PHASE_SHARES.par),
    timid: time((cruiseSpeed + brakeSpeed) / 2, PHASE_SHARES.timid),
  };
}

export function paceOf(level: Level, tuning: Tuning = plainTuning()): Pace {
  const surveyed = survey(level, tuning);
  return { pressure: pressureOf(surveyed), times: timesOf(surveyed) };
}

/** "3:20". */
export const minutes = (seconds: number): string => clockText(Math.round(seconds));
