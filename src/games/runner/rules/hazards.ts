import type { Span } from '../../../core/playback.ts';
import { fall, JUMP, sharesRow, standingBody, takeInput } from './body.ts';
import { columnOf } from './field.ts';
import { type Family, isBehind, type Obstacle, SHAPES, threatens } from './obstacles.ts';
import { speedAt, type Tuning } from './tuning.ts';

/** An obstacle as the prover sees it: in ticks, not columns. */
export interface Hazard {
  /** While it is level with the runner. */
  readonly contact: Span;
  /** The take-offs that carry the runner over it. Empty when `first` is past `last`. */
  readonly takeOffs: Span;
  readonly duckable: boolean;
}

export interface Arc {
  /** From one take-off to the earliest next one. */
  readonly airTicks: number;
  /** When, counted from the take-off, the runner is clear above each family. */
  readonly clear: Readonly<Record<Family, Span>>;
}

/** How far the track has scrolled. */
export interface Scroll {
  tick: number;
  distance: number;
  passed: number;
}

export const startLine = (): Scroll => ({ tick: 0, distance: 0, passed: 0 });

export function advanceScroll(scroll: Scroll, tuning: Tuning): void {
  scroll.tick++;
  scroll.distance += speedAt(tuning, scroll.passed, scroll.distance);
}

/** Measured by flying the real body, so that the proof cannot drift from the rules. */
export function measureArc(tuning: Tuning): Arc {
  const body = standingBody();
  const aboveLow: boolean[] = [];
  const aboveHigh: boolean[] = [];
  takeInput(body, JUMP, tuning);
  while (!body.onGround) {
    fall(body, tuning);
    aboveLow.push(!sharesRow(body, SHAPES.groundSmall));
    aboveHigh.push(!sharesRow(body, SHAPES.tallSmall));
  }
  const spanOf = (flags: boolean[]): Span => ({ first: flags.indexOf(true), last: flags.lastIndexOf(true) });
  const airTicks = aboveLow.length;
  const high = spanOf(aboveHigh);
  const pit = { first: 0, last: airTicks - 2 };
  return { airTicks, clear: { ground: spanOf(aboveLow), tall: high, flying: high, pit } };
}

/** Scrolls on until `obstacle` has scored, and times it on the way. */
export function passObstacle(scroll: Scroll, obstacle: Obstacle, tuning: Tuning, arc: Arc): Hazard {
  let first = 0;
  let last = 0;
  let column: number;
  do {
    advanceScroll(scroll, tuning);
    column = columnOf(obstacle.x, scroll.distance);
    if (threatens(obstacle, column)) {
      first ||= scroll.tick;
      last = scroll.tick;
    }
  } while (!isBehind(obstacle, column));
  scroll.passed++;
  const { family } = SHAPES[obstacle.kind];
  const clear = arc.clear[family];
  return {
    contact: { first, last },
    takeOffs: { first: last - clear.last, last: first - clear.first },
    duckable: family === 'flying',
  };
}

/** All that the prover needs to know of a stretch of track. */
export interface Timetable {
  readonly hazards: readonly Hazard[];
  readonly airTicks: number;
  /** The first tick on which the runner can take off. */
  readonly ready: number;
}

export function timetableOf(
  obstacles: readonly Obstacle[],
  tuning: Tuning,
  arc = measureArc(tuning),
): Timetable {
  const scroll = startLine();
  const hazards = obstacles.map((obstacle) => passObstacle(scroll, obstacle, tuning, arc));
  return { hazards, airTicks: arc.airTicks, ready: 1 };
}
