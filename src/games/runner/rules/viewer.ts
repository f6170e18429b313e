// A run to watch: a replay, or a lesson with the player's own attempt beside it.
import type { Replay, TimedInput } from '../../../core/replay.ts';
import { TICK_MS } from './field.ts';
import type { Span } from './hazards.ts';
import type { Lesson } from './lesson.ts';
import type { Miss } from './miss.ts';
import { floorUnder, newPlayback, type Playback, type Stretch } from './playback.ts';
import type { Setup } from './run.ts';

/** A lesson slows down around the moment that matters. */
const SLOW_MOTION = 0.35;
const SLOW_MARGIN_TICKS = 10;

export const FAST_FORWARD = 4;
const GAUGE_MARGIN_TICKS = 6;

export interface Show {
  readonly setup: Setup;
  readonly main: Playback;
  readonly ticks: Span;
  readonly lesson?: {
    readonly attempt: Playback;
    readonly miss: Miss;
    readonly floor: Stretch;
  };
  /** In ticks, with a fraction. */
  position: number;
}

export function showReplay({ setup, inputs, ticks }: Replay<Setup>): Show {
  return { setup, main: newPlayback(setup, inputs), ticks: { first: 0, last: ticks }, position: 0 };
}

export function showLesson({ setup, inputs, scene, miss }: Lesson, attempted: readonly TimedInput[]): Show {
  const floor = floorUnder(setup, inputs, miss.room);
  const lesson = { attempt: newPlayback(setup, attempted), miss, floor };
  const show = { setup, main: newPlayback(setup, inputs), ticks: scene, lesson, position: scene.first };
  advanceShow(show, 0);
  return show;
}

export function advanceShow(show: Show, elapsedMs: number): void {
  const { lesson, position } = show;
  const room = lesson?.miss.room;
  const isSlow =
    room && position >= room.first - SLOW_MARGIN_TICKS && position <= room.last + SLOW_MARGIN_TICKS;
  show.position = Math.min(show.ticks.last, position + (elapsedMs / TICK_MS) * (isSlow ? SLOW_MOTION : 1));
  show.main.playTo(Math.floor(show.position));
  lesson?.attempt.playTo(Math.floor(show.position));
}

export const isShowOver = (show: Show): boolean =>
  show.position >= show.ticks.last || show.main.run.result !== null;

/** Where each tick falls, from 0 to 1, on a gauge that spans a move's room and the player's press. */
export function gaugeOf({ room, pressedAt }: Miss): (tick: number) => number {
  const first = Math.min(room.first, pressedAt ?? room.first) - GAUGE_MARGIN_TICKS;
  const last = Math.max(room.last, pressedAt ?? room.last) + GAUGE_MARGIN_TICKS;
  return (tick) => (tick - first) / (last - first + 1);
}
