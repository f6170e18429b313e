// The chase camera.
import { PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { clamp, lerp, smooth } from '../../../../core/numbers.ts';
import { radians } from '../../../../core/trig.ts';
import { courseOf } from '../../rules/course.ts';
import { type CueKind, SIGHT, type State } from '../../rules/state.ts';
import { TICK } from '../../rules/time.ts';
import { wallToward } from '../../rules/world.ts';
import type { CastInput } from './cast.ts';
import type { TubePath } from './tube-path.ts';

export interface Comfort {
  /** Vertical, in degrees, on a wide screen. A tall one keeps the whole tube in view. */
  readonly fieldOfView: number;
  readonly shake: boolean;
  readonly tilt: boolean;
  /** No shake, tilt, zoom on boost or speed streaks, whatever the others say. */
  readonly isStill: boolean;
}

/** A narrow view from well back keeps distant things large, compared with the ship. */
const BEHIND = 13;
const ABOVE = 4.3;
const LOOK_AHEAD = 17;
/** How far off the camera's line a ship at the wall is, at most. Little upward, to see over it. */
const SLACK = { x: 3.5, y: 1 };
/** The share of the camera's offset that its gaze keeps: less turns it toward the middle of the tube. */
const GAZE = 0.7;
/** The camera keeps this far from the wall, so that the corners of its near plane never cut it. */
const WALL_GAP = 0.7;
const NEAR = 0.2;
/** However tall the screen, its width spans this share of the field of view. */
const LEAST_WIDTH = 0.95;
const BOOST_DEGREES = 8;
/**
 * A boss's warnings can fall anywhere across the tube, so a fight is framed on all of it at the ship. From
 * further back, that takes a narrower view, and the boss looms. `zoom` is the least share of the player's own
 * field of view that is kept, and `approach` the stretch of tube over which the camera gets there.
 */
const FIGHT = { behind: 28, above: 6.2, follow: 0.5, zoom: 0.68, approach: 70 };

const JOLTS: Partial<Record<CueKind, number>> = {
  blast: 0.2,
  corrode: 0.2,
  burst: 0.35,
  bossStrikes: 0.4,
  scrape: 0.45,
  bossEnters: 0.6,
  hurt: 0.7,
  bossBreaks: 0.85,
  death: 1,
  bossDies: 1,
};

/** Moves toward `goal` at the same speed whatever the frame rate. */
const ease = (value: number, goal: number, rate: number, seconds: number): number =>
  goal + (value - goal) * Math.exp(-rate * seconds);

/** From 0 in open flight to 1 in a fight. With reduced motion it is a cut. */
function fightBlendOf({ boss, setup }: State, shipS: number, isStill: boolean): number {
  const event = courseOf(setup).boss;
  if (!boss || !event) return 0;
  if (boss.stance !== 'waiting') return 1;
  return isStill ? 0 : smooth(1 - (event.s - shipS) / FIGHT.approach);
}

/** Half a view's height, one unit in front of it. */
const halfSpanOf = (degrees: number): number => Math.tan(radians(degrees) / 2);

export class Chase {
  readonly camera = new PerspectiveCamera(70, 1, NEAR, SIGHT * 1.5);
  s = 0;
  /** The camera's place in the tube's cross-section. */
  readonly across = { x: 0, y: 0 };
  /** From 0 at cruising speed to 1 at top speed. */
  rush = 0;
  private x = 0;
  private y = 0;
  private bank = 0;
  private jolt = 0;
  private clock = 0;
  private readonly gaze = new Vector3();
  private readonly turn = new Quaternion();

  /** On a cut, nothing is carried over from the last frame. */
  follow(tube: TubePath, moment: CastInput, comfort: Comfort, isCut: boolean): void {
    const { ship, setup } = moment.state;
    const { cruiseSpeed, boostSpeed, steerSpeed } = setup.tuning.flight;
    const isFlying = ship.wreckTicks === 0 && !moment.state.result;
    const late = isFlying ? moment.lag * TICK : 0;
    const seconds = isCut ? Number.POSITIVE_INFINITY : moment.seconds;
    const shipS = ship.s - ship.vs * late;
    const { radius } = tube.world.section(shipS);
    const fightBlend = fightBlendOf(moment.state, shipS, comfort.isStill);
    const x =
      (ship.x - ship.vx * late) * lerp(1 - Math.min(0.35, SLACK.x / radius), FIGHT.follow, fightBlend);
    const y =
      (ship.y - ship.vy * late) * lerp(1 - Math.min(0.15, SLACK.y / radius), FIGHT.follow, fightBlend);
    const rush = isFlying ? clamp((ship.vs - cruiseSpeed) / (boostSpeed - cruiseSpeed), 0, 1) : 0;
    const lean = isFlying ? (0.07 * ship.vx) / steerSpeed + 0.5 * ship.vs * tube.world.curvature(shipS).x : 0;
    this.x = ease(this.x, x, 12, seconds);
    this.y = ease(this.y, y, 16, seconds);
    this.rush = comfort.isStill ? 0 : ease(this.rush, rush, 4, seconds);
    this.s = shipS - lerp(BEHIND, FIGHT.behind, fightBlend);
    this.bank = ease(this.bank, clamp(lean, -0.2, 0.2), 4, seconds);
    this.jolt = ease(this.jolt, 0, 5, seconds);
    for (const { kind } of moment.cues) this.jolt = Math.max(this.jolt, JOLTS[kind] ?? 0);
    this.clock += moment.seconds;
    this.stand(tube, shipS, moment.tick, fightBlend);
    if (!comfort.isStill && comfort.tilt) this.camera.rotateZ(-this.bank);
    if (!comfort.isStill && comfort.shake) this.shake();
    this.zoom(comfort.fieldOfView, radius, fightBlend);
    this.camera.updateMatrixWorld();
  }

  private stand({ world, place }: TubePath, shipS: number, tick: number, fightBlend: number): void {
    const { camera, across, s, x } = this;
    const y = this.y + lerp(ABOVE, FIGHT.above, fightBlend);
    const section = world.section(s);
    const room = wallToward(section, x, y) - world.swell(section, tick) - WALL_GAP;
    const share = clamp(room / (Math.hypot(x, y) || 1), 0, 1);
    across.x = x * share;
    across.y = y * share;
    place(s, across.x, across.y, camera.position, this.turn);
    // Seen from one side, the tube's near wall spreads wider than its far one. This leaves both the same room.
    const evenly = (fightBlend * share) / (1 + (FIGHT.behind / section.radius) ** 2);
    const kept = GAZE * (1 - fightBlend);
    place(shipS + LOOK_AHEAD * (1 - fightBlend), x * (kept + evenly), this.y * kept + y * evenly, this.gaze);
    camera.up.set(0, 1, 0).applyQuaternion(this.turn);
    camera.lookAt(this.gaze);
  }

  /** It only turns the camera, so it cannot put it through the wall. */
  private shake(): void {
    const { camera, clock } = this;
    const angle = 0.022 * this.jolt;
    camera.rotateX(angle * Math.sin(clock * 61));
    camera.rotateY(angle * Math.sin(clock * 47 + 1));
    camera.rotateZ(angle * Math.sin(clock * 37 + 2));
  }

  private zoom(degrees: number, radius: number, fightBlend: number): void {
    const { camera } = this;
    const inFlight =
      halfSpanOf(degrees + BOOST_DEGREES * this.rush) * Math.max(1, LEAST_WIDTH / camera.aspect);
    const inFight =
      Math.max(halfSpanOf(FIGHT.zoom * degrees), radius / FIGHT.behind) / Math.min(1, camera.aspect);
    const halfHeight = lerp(inFlight, inFight, fightBlend);
    camera.fov = (2 * Math.atan(halfHeight)) / radians(1);
    camera.updateProjectionMatrix();
  }
}
