// What the parts of the scene are handed for one frame.
import { Quaternion, Vector3 } from 'three';
import { Pen } from '../../../../platform/browser/webgl/pen.ts';
import type { Move } from '../../rules/body.ts';
import type { Cue, Run } from '../../rules/state.ts';
import type { ModelId } from './models/index.ts';

export type Dress = readonly [tunic: number, scarf: number];

export interface Moment {
  readonly run: Run;
  /** How far time has gone toward the next tick, from 0 to 1. */
  readonly blend: number;
  /** What that tick will take, so that a press shows before it. */
  readonly pressed?: Move | undefined;
  /** All since the last frame. */
  readonly cues: readonly Cue[];
  /** Since the last frame, and 0 while paused. */
  readonly seconds: number;
  /** Another run on the same track, drawn faintly where it is. */
  readonly ghost?: Run | undefined;
  /** A stretch of floor to light up: where a move can be made. */
  readonly mark?: { readonly from: number; readonly to: number } | undefined;
  /** No shake, no change of lens and no particles. */
  readonly isCalm: boolean;
  /** The hero's tunic and scarf, if not the usual ones. */
  readonly dress?: Dress | undefined;
}

const ORIGIN = new Vector3();
const UPRIGHT = new Quaternion();

/** The scene stands still around the runner, so its numbers stay small however far a run goes. */
export class TrackPen extends Pen<ModelId> {
  /** The place on the track that is at the scene's z = 0. */
  distance = 0;

  /** Starts a plain pose at a place on the track. */
  at(x: number, y: number, along: number): this {
    return this.from(ORIGIN, UPRIGHT).move(x, y, this.distance - along);
  }

  glow(x: number, y: number, along: number, radius: number, colour: number, opacity: number): void {
    this.at(x, y, along).pitch(-0.4).size(radius).tint(colour, 0).opacity(opacity).draw('spot');
  }

  shadow(x: number, y: number, along: number, width: number, length: number, opacity: number): void {
    this.at(x, y + 0.1, along)
      .pitch(-Math.PI / 2)
      .size(width, length, 1)
      .tint(0x0a0612)
      .opacity(opacity)
      .draw('spot');
  }
}
