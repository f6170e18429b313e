// All that the screens know of the 3D picture.
import type { Surface } from '../../../../platform/browser/webgl/surface.ts';
import type { Cue, State } from '../../rules/state.ts';

export interface Comfort {
  /** Vertical, in degrees, on a wide screen. A tall one keeps the whole tube in view. */
  readonly fieldOfView: number;
  readonly shake: boolean;
  readonly tilt: boolean;
  /** No shake, tilt, zoom on boost or speed streaks, whatever the others say. */
  readonly isStill: boolean;
}

export interface Stage {
  /**
   * `lag` is how far behind `state` the picture is, from 0 to 1 tick; `cues` are those of every tick since the
   * last frame; `seconds` is the real time since it, and 0 while paused.
   */
  draw(state: State, lag: number, cues: readonly Cue[], seconds: number, comfort: Comfort): void;
  /** The point of the ship's cross-section that a pointer means, given its place on the canvas from 0 to 1. */
  laneUnder(across: number, down: number): { x: number; y: number };
  /** Where a point of the tube is on the canvas, from 0 to 1; undefined behind the camera. */
  onScreen(s: number, x: number, y: number): { across: number; down: number } | undefined;
  readonly figures: Surface['figures'];
  dispose(): void;
}
