// A run to watch: a replay, or a lesson with the player's own attempt beside it.
import type { Replay, TimedInput } from '../../../core/replay.ts';
import { TICK_MS } from './field.ts';
import type { Lesson } from './lesson.ts';
import type { Miss } from './miss.ts';
import { floorUnder, newPlayback, type Playback, type Stretch } from './playback.ts';
import type { Setup } from './run.ts';

/** A lesson slows down around the moment that matters. */
const SLOW_MOTION = 0.35;
const SLOW_MARGIN_TICKS = 10;

const FAST_FORWARD = 4;
const GAUGE_MARGIN_TICKS = 6;

export interface Clip extends Pick<Lesson, 'setup' | 'inputs' | 'scene'> {
  readonly lesson?: {
    readonly miss: Miss;
    readonly floor: Stretch;
    readonly attempted: readonly TimedInput[];
  };
}

export function replayClip({ setup, inputs, ticks }: Replay<Setup>): Clip {
  return { setup, inputs, scene: { first: 0, last: ticks } };
}

export function lessonClip({ miss, ...clip }: Lesson, attempted: readonly TimedInput[]): Clip {
  return { ...clip, lesson: { miss, attempted, floor: floorUnder(clip.setup, clip.inputs, miss.room) } };
}

/** Plays a clip, with a pause and a fast speed, for either front end. */
export class Viewer {
  readonly clip: Clip;
  main!: Playback;
  /** In a lesson, the player's own attempt. */
  ghost: Playback | undefined;
  /** In ticks, with a fraction. */
  position = 0;
  isPaused = false;
  isFast = false;
  private lastMs: number | undefined;

  constructor(clip: Clip) {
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
    const ticks = this.isPaused ? 0 : Math.min(nowMs - (this.lastMs ?? nowMs), mostMs) / TICK_MS;
    const room = clip.lesson?.miss.room;
    const isSlow =
      room && position >= room.first - SLOW_MARGIN_TICKS && position <= room.last + SLOW_MARGIN_TICKS;
    this.lastMs = nowMs;
    this.seek(position + ticks * (isSlow ? SLOW_MOTION : 1) * (this.isFast ? FAST_FORWARD : 1));
  }

  private rewind(): void {
    const { setup, inputs, scene, lesson } = this.clip;
    this.main = newPlayback(setup, inputs);
    this.ghost = lesson && newPlayback(setup, lesson.attempted);
    this.seek(scene.first);
  }

  private seek(position: number): void {
    this.position = Math.min(position, this.clip.scene.last);
    this.main.playTo(Math.floor(this.position));
    this.ghost?.playTo(Math.floor(this.position));
  }
}

/** Where each tick falls, from 0 to 1, on a gauge that spans a move's room and the player's press. */
export function gaugeOf({ room, pressedAt }: Miss): (tick: number) => number {
  const first = Math.min(room.first, pressedAt ?? room.first) - GAUGE_MARGIN_TICKS;
  const last = Math.max(room.last, pressedAt ?? room.last) + GAUGE_MARGIN_TICKS;
  return (tick) => (tick - first) / (last - first + 1);
}
