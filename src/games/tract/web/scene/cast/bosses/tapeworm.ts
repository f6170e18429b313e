// The Tapeworm: it corkscrews away down the tube, tail to the player, and looks back through its own coils.
import { Vector3 } from 'three';
import { lerp, smooth } from '../../../../../../core/numbers.ts';
import { TURN } from '../../../../../../core/trig.ts';
import type { Boss } from '../../../../rules/state.ts';
import { DANGER, WHITE } from '../colours.ts';
import type { Frame } from '../frame.ts';
import type { Pose } from './pose.ts';

const MOST_SEGMENTS = 40;
const LEAST_SEGMENTS = 20;
const NECK = 11;
const PETALS = 5;
const [here, next, head] = [new Vector3(), new Vector3(), new Vector3()];

/** Where the body is, `joint` segments from the tail, with z as the distance down the tube. */
function spine(
  { time }: Frame,
  boss: Boss,
  pose: Pose,
  joint: number,
  count: number,
  point: Vector3,
): Vector3 {
  const [lash, coil] = [pose.poised('lash'), pose.poised('coil')];
  const angle = 0.45 * joint - 1.1 * time;
  const neck = smooth(1 - (count - joint) / NECK);
  const radius = pose.reach * lerp(0.76, 0.55, coil);
  // To lash it flattens its coils into one line, and to coil it packs them into one ring.
  const swing = radius * 1.25 * Math.sin(angle);
  const x = lerp(radius * Math.cos(angle), swing * Math.cos(boss.aim.angle), lash);
  const y = lerp(radius * Math.sin(angle), swing * Math.sin(boss.aim.angle), lash);
  const tail = smooth(joint / 4);
  const ahead = Math.min(joint, 2) + joint * lerp(0.8, 0.25, coil);
  // Now and then its neck doubles back, to glare from just beyond its tail.
  const glare = Math.max(pose.roar, pose.agony, smooth(0.9 + Math.sin(0.8 * time)));
  point.set(lerp(pose.x, x, tail), lerp(pose.y, y, tail), pose.s + boss.size + ahead);
  // It holds its head high and across from its tail, where neither that nor the ship hides it.
  head.set(-0.9 * pose.x, 0.4 * pose.reach - 0.3 * pose.y, lerp(point.z, pose.s + boss.size + 6, glare));
  return point.lerp(head, neck);
}

function drawBody(frame: Frame, boss: Boss, pose: Pose, count: number): void {
  const swell = pose.poised('eggs');
  for (let joint = 0; joint < count; joint++) {
    const left = smooth(count - joint) * smooth(joint + 1 - pose.gone * (count + 1));
    spine(frame, boss, pose, joint, count, here);
    const { x, y, z } = spine(frame, boss, pose, joint + 1, count, next).sub(here);
    const pen = frame.pen.at(here.z + z / 2, here.x + x / 2, here.y + y / 2);
    pen
      .roll(Math.atan2(-y, -x))
      .yaw(-Math.atan2(z, Math.hypot(x, y)))
      .pitch(0.9);
    const bulge = swell * Math.max(0, Math.sin(0.9 * joint + 9 * frame.time));
    const width = left * Math.min(0.23 * pose.reach, 2.8) * (1.1 - (0.4 * joint) / count);
    pen.tint(bulge > 0 ? 0xff7ad0 : DANGER, 0.7 * bulge + 0.04 * boss.phase + 0.1 * pose.hurt);
    pen
      .size(left * (0.62 * next.length() + 0.2), width * (1 + 1.2 * bulge), width * (1 + 0.3 * bulge))
      .draw('segment');
  }
  spine(frame, boss, pose, count, count, here);
  const size = 0.44 * pose.reach * (1 + 0.35 * pose.roar + 0.2 * pose.agony) * smooth(4 * (1 - pose.gone));
  const pen = frame.pen
    .at(here.z, here.x, here.y)
    .glow(2 * size, 0xff6080, 0.7)
    .move(0, 0, 0.6 * size)
    .tint(WHITE, 0);
  pen
    .yaw(0.3 * Math.sin(1.3 * frame.time))
    .roll(0.25 * Math.sin(2 * frame.time))
    .size(size)
    .draw('scolex');
}

function drawTail(frame: Frame, boss: Boss, pose: Pose): void {
  const size = boss.size * smooth(1 - 8 * pose.gone);
  const pen = frame.pen
    .at(pose.s, pose.x, pose.y)
    .phase(6 * frame.time)
    .tint(WHITE, 0.5 * pose.hurt);
  pen.size(size * lerp(0.45, 1, pose.open)).draw('core');
  for (let petal = 0; petal < PETALS; petal++) {
    pen.at(pose.s + size, pose.x, pose.y).roll((TURN * petal) / PETALS + 0.5 * frame.time);
    pen
      .move(size * (0.25 + 0.4 * pose.open), 0)
      .yaw(1.35 * pose.open)
      .size(size * (1 - 0.15 * pose.open))
      .draw('petal');
  }
  const laid = pose.poised('eggs') * Number(boss.stance === 'warning');
  for (let egg = 0; laid > 0 && egg < 4; egg++) {
    pen
      .at(pose.s, pose.x, pose.y)
      .roll(boss.aim.angle + (TURN * egg) / 4)
      .move(1.9 * size * laid, 0);
    pen
      .size(1.3 * laid, laid, laid)
      .tint(0xff9ae0)
      .draw('orb');
  }
}

export function drawTapeworm(frame: Frame, boss: Boss, pose: Pose): void {
  drawBody(frame, boss, pose, lerp(MOST_SEGMENTS, LEAST_SEGMENTS, pose.wounds));
  drawTail(frame, boss, pose);
}
