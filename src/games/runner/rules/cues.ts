import { type Stretch, stretchOf } from '../../../core/playback.ts';
import { listTrack } from './endless/listing.ts';
import { FIELD_COLUMNS, RUNNER_MIDDLE } from './field.ts';
import { timetableOf } from './hazards.ts';
import { bestPlan, planInputs } from './plan.ts';
import { newPlayback } from './playback.ts';
import { isEndlessSetup, type Setup } from './run.ts';

/** A move that a first-time player is talked through. */
export interface Cue {
  readonly move: 'jump' | 'duck';
  /** Its last tick. */
  readonly until: number;
  readonly floor: Stretch;
}

const CUED_OBSTACLES = 3;

/** The first moves of a course, in order. */
export function firstCues(setup: Setup): Cue[] {
  const obstacles = isEndlessSetup(setup)
    ? listTrack(setup.seed, 3 * FIELD_COLUMNS).obstacles
    : setup.obstacles;
  const plan = bestPlan(timetableOf(obstacles.slice(0, CUED_OBSTACLES + 1), setup.tuning));
  if (!plan) return [];
  const inputs = planInputs(plan);
  const cuesFor = (move: Cue['move'], spans: typeof plan.jumps) =>
    spans.map((span) => ({
      move,
      until: span.last,
      floor: stretchOf(newPlayback(setup, inputs), span, RUNNER_MIDDLE),
    }));
  return [...cuesFor('jump', plan.jumps), ...cuesFor('duck', plan.ducks)]
    .sort((left, right) => left.until - right.until)
    .slice(0, CUED_OBSTACLES);
}
