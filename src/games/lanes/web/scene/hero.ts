// The hero, posed joint by joint.

import { Quaternion, Vector3 } from 'three';
import { clamp, smooth } from '../../../../core/numbers.ts';
import { TURN } from '../../../../core/trig.ts';
import { LANE_WIDTH } from '../../rules/obstacles.ts';
import type { Pose } from '../../rules/pose.ts';
import { hasPower, type Run } from '../../rules/state.ts';
import type { Dress, Moment, TrackPen } from './frame.ts';
import { HERO_COLOURS } from './models/figures.ts';
import { POWER_COLOURS } from './things.ts';

/** A limb's swing at the hip or shoulder, forward being positive, and then at the knee or elbow. */
type Limb = readonly [upper: number, lower: number];

interface Stance {
  /** Of the hips, above the feet and behind them. */
  readonly height: number;
  readonly setBack?: number;
  /** Forward is negative. */
  readonly pitch: number;
  readonly size?: number;
  leg(side: number): Limb;
  arm(side: number): Limb;
  /** How far the arms are held out. */
  readonly spread?: number;
}

const HIP_HEIGHT = 0.6;
const BONE_LENGTH = 0.27;
const STRIDES_A_SECOND = 2.6;

function running(time: number): Stance {
  const phase = (side: number) => TURN * (time * STRIDES_A_SECOND + side / 4);
  return {
    height: HIP_HEIGHT + 0.06 * Math.abs(Math.cos(phase(1))),
    pitch: -0.22,
    leg: (side) => [0.2 + 0.95 * Math.sin(phase(side)), -0.95 - 0.85 * Math.cos(phase(side) - 0.4)],
    arm: (side) => [-0.15 - 1.05 * Math.sin(phase(side)), 1.3],
  };
}

const standing = (time: number): Stance => ({
  height: HIP_HEIGHT - 0.03 + 0.02 * Math.sin(time * 5),
  pitch: -0.2,
  leg: (side) => [0.4 + 0.35 * side, -0.5],
  arm: (side) => [-0.5 * side, 1.2],
});

/** `fall` is from -1 at take-off to 1 on landing. */
const leaping = (fall: number): Stance => ({
  height: HIP_HEIGHT,
  pitch: -0.1 - 0.15 * fall,
  leg: (side) => (side > 0 ? [1.2 - 0.5 * fall, -1.3 + 0.6 * fall] : [-0.6, -0.9]),
  arm: (side) => [side > 0 ? -0.6 : 1.6, 0.5],
  spread: 1.05,
});

const rolling = (share: number): Stance => ({
  height: 0.44,
  pitch: -1 - share * (2 * TURN - 1),
  size: 0.78,
  leg: () => [2.1, -2.3],
  arm: () => [1.2, 1.2],
});

const flying = (time: number): Stance => ({
  height: HIP_HEIGHT + 0.06 * Math.sin(time * 6),
  pitch: -0.85,
  leg: (side) => [-0.1 + 0.15 * Math.sin(time * 9 + side), -0.35],
  arm: () => [0.5, 0.2],
  spread: 1.2,
});

/** Thrown back, and then flat on the floor. */
function crashing(since: number): Stance {
  const share = clamp(since / 0.4, 0, 1);
  return {
    height: HIP_HEIGHT - 0.35 * share + 1.6 * share * (1 - share),
    setBack: 1.3 * (1 - (1 - share) ** 2),
    pitch: 1.45 * smooth(share),
    leg: (side) => [0.7 + 0.3 * side - 0.5 * share, -0.4],
    arm: () => [0.3, 0.3],
    spread: 1.5,
  };
}

const cheering = (since: number): Stance => ({
  height: HIP_HEIGHT + 0.6 * Math.abs(Math.sin(since * 5)),
  pitch: 0,
  leg: (side) => [0.3 * side, -0.6],
  arm: () => [0, 0.2],
  spread: 2.6,
});

/** `since` is the seconds since the run was decided. */
function stanceOf(run: Run, { body }: Pose, time: number, since: number): Stance {
  const { jumpSpeed, slideTicks } = run.setup.tuning;
  if (run.crash?.obstacle.kind === 'pit')
    return {
      ...leaping(1),
      height: HIP_HEIGHT - 5 * since - 9 * since ** 2,
      setBack: -2 * since,
      spread: 2.4,
    };
  if (run.crash) return crashing(since);
  if (run.result === 'win' && since > 0.5) return cheering(since - 0.5);
  if (run.tick === 0 || run.result === 'forfeit') return standing(time);
  if (hasPower(run, 'jetpack')) return flying(time);
  if (body.slideTicks > 0) return rolling(1 - body.slideTicks / slideTicks);
  return body.isGrounded ? running(time) : leaping(clamp(-body.rise / jumpSpeed, -1, 1));
}

const hips = new Vector3();
const trunk = new Quaternion();
const GHOST = { colour: 0xbfe9ff, opacity: 0.35 };

function drawFigure(pen: TrackPen, stance: Stance, time: number, dress: Dress | 'ghost' | undefined): void {
  const isGhost = dress === 'ghost';
  const size = stance.size ?? 1;
  hips.copy(pen.position);
  trunk.copy(pen.facing);
  const joint = (x: number, y: number, z = 0) =>
    pen
      .from(hips, trunk)
      .move(x * size, y * size, z * size)
      .opacity(isGhost ? GHOST.opacity : 1);
  const ball = (colour: number, wide: number, tall: number, deep = wide) =>
    pen
      .size(wide * size, tall * size, deep * size)
      .tint(isGhost ? GHOST.colour : colour)
      .draw('ball');
  const bone = (swing: number, colour: number, girth: number) => {
    pen.pitch(swing).move(0, (-BONE_LENGTH * size) / 2);
    ball(colour, girth, 0.72 * BONE_LENGTH).move(0, (-BONE_LENGTH * size) / 2);
  };
  const { leg, boot, skin } = HERO_COLOURS;
  const [tunic, scarf] = isGhost
    ? [GHOST.colour, GHOST.colour]
    : (dress ?? [HERO_COLOURS.tunic, HERO_COLOURS.scarf]);
  joint(0, 0)
    .size(size)
    .tint(tunic, dress ? 0.85 : 0)
    .draw('hero');
  for (const side of [-1, 1]) {
    const [[thigh, shin], [upperArm, forearm]] = [stance.leg(side), stance.arm(side)];
    joint(side * 0.13, 0);
    bone(thigh, leg, 0.105);
    bone(shin, leg, 0.09);
    pen.move(0, 0, -0.05);
    ball(boot, 0.115, 0.1, 0.18);
    joint(side * 0.25, 0.38).roll(side * (stance.spread ?? 0.3));
    bone(upperArm, tunic, 0.09);
    pen.pitch(forearm).move(0, -0.13);
    ball(skin, 0.085, 0.14);
  }
  joint(0.08, 0.48, 0.2).pitch(-1.25 - stance.pitch * 0.3);
  for (let link = 0; link < 4; link++) {
    pen
      .roll(0.4 * Math.sin(time * 13 - link * 1.2))
      .pitch(0.25 * Math.sin(time * 17 - link))
      .move(0, -0.1);
    ball(scarf, 0.12 - 0.015 * link, 0.15, 0.04).move(0, -0.1);
  }
}

/** It leans into a lane change, and staggers after a clip. */
function place(pen: TrackPen, run: Run, pose: Pose, stance: Stance, time: number): void {
  const lean = run.result ? 0 : clamp(pose.body.lane * LANE_WIDTH - pose.x, -1, 1);
  const sinceClip = run.setup.tuning.stumbleTicks - run.stumbleTicks;
  const stagger =
    run.stumbleTicks > 0 && !run.result ? Math.max(0, 1 - sinceClip / 40) * Math.sin(time * 22) : 0;
  pen
    .at(pose.x, pose.y + stance.height, pose.distance - (stance.setBack ?? 0))
    .yaw(-0.5 * lean)
    .roll(-0.5 * lean + 0.5 * stagger)
    .pitch(stance.pitch);
  // A roll turns about the middle of the tucked body, not about the hips.
  if (stance.size) pen.move(0, -0.3, 0.08);
}

export function drawGhost(pen: TrackPen, ghost: Run, pose: Pose, time: number): void {
  const stance = stanceOf(ghost, pose, time, 1);
  place(pen, ghost, pose, stance, time);
  drawFigure(pen, stance, time, 'ghost');
}

function drawPower(pen: TrackPen, { power }: Run, { x, y, distance }: Pose, time: number): void {
  if (!power) return;
  const colour = POWER_COLOURS[power.power];
  // It shrinks away as it runs out.
  const left = clamp((power.until - distance) / 14, 0.3, 1);
  if (power.power === 'shield')
    pen
      .at(x, y + 0.8, distance)
      .size(0.7 + 0.4 * left)
      .opacity(left)
      .draw('bubble');
  else if (power.power === 'magnet') {
    pen
      .at(x, y + 2, distance)
      .pitch(-1)
      .roll(0.2 * Math.sin(time * 8))
      .size(0.7 * left)
      .draw('magnet');
    pen.glow(x, y + 2, distance, 0.9 * left, colour, 0.6);
  } else {
    pen.from(hips, trunk).move(0, 0.25, 0.34).size(0.8).draw('jetpack');
    for (const side of [-1, 1]) {
      const flame = (0.3 + 0.06 * Math.sin(time * 40 + side)) * left;
      pen
        .from(hips, trunk)
        .move(side * 0.145, -0.1 - flame, 0.34)
        .size(0.11, flame, 0.11)
        .tint(0xffe680)
        .draw('ball');
    }
    pen.glow(x, y + 0.3, distance - 0.9, 1.1 * left, colour, 0.8);
  }
}

export function drawHero(
  pen: TrackPen,
  { run, dress }: Moment,
  pose: Pose,
  time: number,
  since: number,
): void {
  const stance = stanceOf(run, pose, time, since);
  const { x, y, floor, distance } = pose;
  if (floor !== undefined)
    pen.shadow(x, floor, distance - (stance.setBack ?? 0), 0.7, 0.7, 1 / (1 + 0.4 * (y - floor)));
  place(pen, run, pose, stance, time);
  drawFigure(pen, stance, time, dress);
  if (!run.result) drawPower(pen, run, pose, time);
}
