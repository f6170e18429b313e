// The chase camera. In a run it is never lower or nearer than the rules take it to be, so it sees what they prove.
import { PerspectiveCamera } from 'three';
import { lerp } from '../../../../core/numbers.ts';
import type { Pose } from '../../rules/pose.ts';
import { CAMERA, FAR_SIGHT } from '../../rules/sight.ts';
import { hasPower } from '../../rules/state.ts';
import { difficultyAt } from '../../rules/tuning.ts';
import type { Moment } from './frame.ts';

const PITCH = -0.38;
/** The tangents of half the least that is in view, across and upward. */
const LEAST_VIEW = { across: 0.335, up: 0.49 };
/** At the start line and after a crash, it stands back to show the pursuer. */
const STAND_BACK = { behind: 3.2, height: 1.6 };
const RISE_SHARE = 0.7;

/** Closes all but 1/e of the gap in `1 / rate` seconds, at any frame rate. */
export const eased = (value: number, goal: number, rate: number, seconds: number): number =>
  lerp(goal, value, Math.exp(-rate * seconds));

export class Chase {
  readonly camera = new PerspectiveCamera(60, 1, 0.5, FAR_SIGHT + 40);
  private x = 0;
  private rise = 0;
  private back = 1;
  private zoom = 1;
  private shake = 0;

  /** `isCut` skips the way there. */
  follow({ run, cues, seconds, isCalm }: Moment, pose: Pose, time: number, isCut: boolean): void {
    const { camera } = this;
    const ease = (value: number, goal: number, rate: number) =>
      isCut ? goal : eased(value, goal, rate, seconds);
    const isFlying = hasPower(run, 'jetpack');
    this.x = ease(this.x, pose.x, 11);
    this.rise = ease(this.rise, isFlying ? pose.y : lerp(pose.floor ?? 0, Math.max(0, pose.y), 0.25), 6);
    this.back = ease(this.back, Number(run.tick === 0 || run.result === 'loss'), 3);
    const rush = difficultyAt(run.setup.tuning, pose.distance) + Number(isFlying);
    this.zoom = ease(this.zoom, isCalm ? 1 : 1 + 0.07 * rush, 2);
    this.shake = cues.some((cue) => 'obstacle' in cue) && !isCalm ? 0.22 : ease(this.shake, 0, 9);

    const back = isCalm && run.tick > 0 ? 0 : this.back;
    const height = CAMERA.height + RISE_SHARE * this.rise + STAND_BACK.height * back;
    camera.position.set(
      CAMERA.follow * this.x + this.shake * Math.sin(time * 47),
      height,
      CAMERA.behind + STAND_BACK.behind * back,
    );
    camera.rotation.set(PITCH - 0.12 * back, 0, 0.1 * this.shake * Math.sin(time * 39));
    const up = this.zoom * Math.max(LEAST_VIEW.up, LEAST_VIEW.across / camera.aspect);
    camera.fov = (2 * Math.atan(up) * 180) / Math.PI;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
