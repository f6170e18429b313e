// The cast is everything that moves in the tube, such as the ship, enemies and shots.
import type { Color, Quaternion, Vector3 } from 'three';
import type { Cue, State } from '../../rules/state.ts';

export interface Extras {
  /** Another flight in the same tube, of which only the ship is drawn, faintly. */
  readonly ghost?: State | undefined;
  /** The ship's hull and wake, if not the usual ones. */
  readonly paint?: readonly [hull: number, wake: number] | undefined;
}

/** What the cast is told each frame. */
export interface CastInput extends Extras {
  readonly state: State;
  /** How far behind `state` the picture is, from 0 to 1 tick, and so the tick that it shows. */
  readonly lag: number;
  readonly tick: number;
  readonly cues: readonly Cue[];
  /** Real time since the last frame; 0 while paused. */
  readonly seconds: number;
  readonly isStill: boolean;
  /** Where the camera is along the tube. */
  readonly cameraS: number;
  /** The camera's position in space. */
  readonly eye: Vector3;
  /** The fog's colour here, and the distance at which nothing shows through it. */
  readonly fog: { readonly colour: Color; readonly far: number };
  /** How deep in acid the picture is, from 0 to 1. */
  readonly immersion: number;
  /**
   * Sets `position` to a point of the tube, and `facing` to the tube's turn there: local x is right, y is up,
   * and -z is down the tube.
   */
  place(s: number, x: number, y: number, position: Vector3, facing?: Quaternion): void;
}
