// A run to watch: a replay, or a lesson with the player's own attempt beside it.
import type { TimedInput } from '../../core/inputs.ts';

import { type Playback, playbackOf, type Stretch, stretchOf } from '../../core/playback.ts';
import type { Replay } from '../../core/replay.ts';
import type { Lesson, RunGame, RunTypes } from './game.ts';

/** A lesson slows down around the moment that matters. */
const SLOW_MOTION = 0.35;
const SLOW_MARGIN_TICKS = 10;

const FAST_FORWARD = 4;
const GAUGE_MARGIN_TICKS = 6;

export interface Clip<T extends RunTypes = RunTypes> extends Omit<Lesson<T>, 'miss'> {
  readonly kind: RunGame<T>;
  readonly lesson?: {
    readonly miss: T['miss'];
    readonly floor: Stretch;
    readonly attempted: readonly TimedInput[];
  };
}

export function replayClip<T extends RunTypes>(
  kind: RunGame<T>,
  { setup, inputs, ticks }: Replay<T['setup']>,
): Clip<T> {
  return { kind, setup, inputs, scene: { first: 0, last: ticks } };
}

export function lessonClip<T extends RunTypes>(
  kind: RunGame<T>,
  { miss, ...clip }: Lesson<T>,
  attempted: readonly TimedInput[],
): Clip<T> {
  const floor = stretchOf(playbackOf(kind.rules, clip.setup, clip.inputs), miss.room, kind.foot);
  return { ...clip, kind, lesson: { miss, attempted, floor } };
}

/** Plays a clip, with a pause and a fast speed, for either front end. */
export class Viewer<T extends RunTypes = RunTypes> {
  readonly clip: Clip<T>;
  main!: Playback<T['run']>;
  /** In a lesson, the player's own attempt. */
  ghost: Playback<T['run']> | undefined;
  /** In ticks, with a fraction. */
  position = 0;
  isPaused = false;
  isFast = false;
  private lastMs: number | undefined;

  constructor(clip: Clip<T>) {
    this.clip = clip;
    this.rewind();
  }

  get isOver(): boolean {
    return this.position >= this.clip.scene.last || this.main.run.result !== null;
  }

  /** At the end, it starts again. */
  playOrPause(): void {
    this.isPaused = !this.isPaused && !this.isOver;
    if (this.isOver) this.rewind();
  }

  advance(nowMs: number, mostMs = Number.POSITIVE_INFINITY): void {
    const { position, clip } = this;
    const ticks = this.isPaused ? 0 : Math.min(nowMs - (this.lastMs ?? nowMs), mostMs) / clip.kind.tickMs;
    const room = clip.lesson?.miss.room;
    const isSlow =
      room && position >= room.first - SLOW_MARGIN_TICKS && position <= room.last + SLOW_MARGIN_TICKS;
    this.lastMs = nowMs;
    this.seek(position + ticks * (isSlow ? SLOW_MOTION : 1) * (this.isFast ? FAST_FORWARD : 1));
  }

  private rewind(): void {
    const { kind, setup, inputs, scene, lesson } = this.clip;
    this.main = playbackOf(kind.rules, setup, inputs);
    this.ghost = lesson && playbackOf(kind.rules, setup, lesson.attempted);
    this.seek(scene.first);
  }

  private seek(position: number): void {
    this.position = Math.min(position, this.clip.scene.last);
    this.main.playTo(Math.floor(this.position));
    this.ghost?.playTo(Math.floor(this.position));
  }
}

/** Where each tick falls, from 0 to 1, on a gauge that spans a move's room and the player's press. */
export function gaugeOf({ room, pressedAt }: RunTypes['miss']): (tick: number) => number {
  const first = Math.min(room.first, pressedAt ?? room.first) - GAUGE_MARGIN_TICKS;
  const last = Math.max(room.last, pressedAt ?? room.last) + GAUGE_MARGIN_TICKS;
  return (tick) => (tick - first) / (last - first + 1);
}
