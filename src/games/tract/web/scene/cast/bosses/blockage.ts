// The Blockage: a glowering wall of boulders with a molten heart, which shows where they part.
import { fraction, lerp, smooth } from '../../../../../../core/numbers.ts';
import { scatter } from '../../../../../../platform/browser/webgl/modelling.ts';
import { GOLDEN_ANGLE } from '../../../../rules/attacks.ts';
import { courseOf } from '../../../../rules/course.ts';
import type { Boss } from '../../../../rules/state.ts';
import { DANGER, WARNING, WHITE } from '../colours.ts';
import { type Frame, fadeBehind } from '../frame.ts';
import { FUMES } from '../zones.ts';
import type { Pose } from './pose.ts';

const BOULDERS = 58;
/** Undigested food, stuck among the boulders. */
const SCRAPS = [0xffd23c, 0x6cb83c, 0xe8602c];

function drawBoulder(frame: Frame, boss: Boss, pose: Pose, index: number): void {
  const { reach, gone } = pose;
  const [luck, angle] = [scatter(index), GOLDEN_ANGLE * index];
  const out = reach * Math.sqrt((index + 0.5) / BOULDERS) * (1 + 1.2 * gone);
  let [x, y] = [out * Math.cos(angle), out * Math.sin(angle)];
  const size = reach * (0.16 + 0.07 * luck) * (1 - 0.18 * pose.wounds - 0.15 * pose.agony) * (1 - gone);
  // It parts into two jaws to crush.
  const [ux, uy] = [Math.cos(boss.aim.angle), Math.sin(boss.aim.angle)];
  const parting = Math.sign((x - boss.aim.x) * ux + (y - boss.aim.y) * uy) * 3 * pose.poised('crush');
  x += ux * parting;
  y += uy * parting;
  const near = Math.hypot(x - pose.x, y - pose.y) || 1;
  const shove = (pose.open * Math.max(0, 1.15 * boss.size + size - 0.75 * near)) / near;
  x += (x - pose.x) * shove;
  y += (y - pose.y) * shove;
  // To throw rubble it works boulders loose, and to vent gas it swells.
  const loose = index % 6 === 1 ? pose.poised('rubble') : 0;
  const dome = 1 - (out / reach) ** 2;
  const heave =
    0.3 * Math.sin(1.6 * frame.time + 0.4 * out) + 4 * dome * (pose.poised('gas') + 0.6 * pose.roar);
  const pen = frame.pen
    .at(pose.s + 2, x, y)
    .move(0, 0, 1.2 * dome + luck + heave + 7 * loose + 16 * gone * luck);
  pen
    .roll(9 * luck + (loose + pose.agony * 0.2) * Math.sin(7 * frame.time + index))
    .pitch(20 * luck + 5 * gone);
  const scrap = index % 9 === 4 ? SCRAPS[Math.floor(index / 9) % SCRAPS.length] : undefined;
  if (loose > 0) pen.tint(0xffb060, 0.8 * loose);
  else pen.tint(scrap ?? 0x38201c, scrap ? 0.55 : 0.3 * scatter(index + 0.5));
  pen
    .rim(0.12 + 0.5 * loose)
    .size(size)
    .draw('rock');
}

const CRUST = 54;

/** It has silted up the wall in front of it, outside the room that the ship has. */
function drawCrust(frame: Frame, pose: Pose): void {
  const { pen, state } = frame;
  const { world } = courseOf(state.setup);
  const room = world.freeRadius(world.section(pose.s)) + state.setup.tuning.flight.hullRadius;
  for (let index = 0; index < CRUST; index++) {
    const [luck, out] = [scatter(index + 0.2), index / CRUST];
    const s = pose.s - 2 - 20 * out ** 1.5;
    const size =
      pose.reach * (0.26 - 0.12 * out) * (0.7 + 0.5 * luck) * (1 - pose.gone) * fadeBehind(frame, s);
    pen
      .at(s, 0, 0)
      .roll(GOLDEN_ANGLE * index)
      .move(room + size, 0)
      .pitch(20 * luck);
    pen
      .tint(0x24141c, 0.35 + 0.35 * luck)
      .rim(0.15)
      .size(size)
      .draw('rock');
  }
}

function drawFace(frame: Frame, boss: Boss, pose: Pose): void {
  const size = 0.17 * pose.reach * (1 - pose.gone);
  const forward = 5.5 + 3.5 * pose.poised('gas') + 2 * pose.roar;
  // Its eyes slide clear of the weak point, which can open anywhere.
  const height = pose.reach * lerp(0.3, pose.y > 0 ? 0.58 : 0.42, pose.open);
  for (let side = -1; side <= 1; side += 2) {
    const pen = frame.pen
      .at(pose.s + 2, side * pose.reach * (0.33 + 0.08 * pose.open), height)
      .move(0, 0, forward);
    const wide = boss.stance === 'waiting' ? 0.15 : 0.75 + 0.4 * pose.roar - 0.4 * pose.hurt;
    pen
      .glow(2.4 * size, DANGER, 0.8)
      .tint(WARNING)
      .size(size, size * wide, 0.4 * size)
      .draw('orb');
    pen
      .move(0, 0, 0.4 * size)
      .tint(0x200404)
      .rim(0)
      .size(0.3 * size, 0.55 * size * wide, 0.1)
      .draw('drop');
    pen.move(0, 0.8 * size).roll(side * (0.4 + 0.1 * boss.phase - 0.7 * pose.open));
    pen
      .tint(0x2c1810, 0.6)
      .rim(0.3)
      .size(1.7 * size, 0.55 * size, 0.7 * size)
      .draw('rock');
  }
  const bared = size * (1 - pose.open) * (1 - pose.poised('crush'));
  for (let fang = -3; fang <= 3; fang++) {
    const pen = frame.pen.at(
      pose.s + 2,
      0.95 * size * fang,
      -pose.reach * (0.2 + 0.018 * fang * fang + 0.15 * pose.roar),
    );
    pen
      .move(0, 0, forward - 0.6)
      .tint(0x180604)
      .rim(0)
      .size(1.1 * bared, bared, 0.3)
      .draw('drop');
    pen
      .move(0, fang % 2 ? -0.35 * size : 0.35 * size, 0.6)
      .roll(-0.12 * fang)
      .rim(0.3);
    pen
      .tint(0xf0dca8, 0.9)
      .size(0.42 * bared, 0.8 * bared, 0.4 * bared)
      .draw('rock');
  }
}

/** They spread from its heart as it is hurt, and blaze while that is bare. */
function drawCracks({ pen }: Frame, boss: Boss, pose: Pose): void {
  const step = pose.reach * (0.07 + 0.1 * pose.wounds + 0.06 * pose.open);
  const blaze = (0.25 + 0.5 * pose.wounds + pose.open) * smooth(1 - 4 * pose.gone);
  for (let crack = 0; crack < 7; crack++) {
    pen
      .at(pose.s - 2.6, pose.x, pose.y)
      .roll(GOLDEN_ANGLE * crack)
      .move(boss.size * pose.open, 0);
    pen.tint(0xffa030, 0.5).opacity(blaze);
    for (let bend = 0; bend < 4; bend++) {
      pen.girth(0.5 - 0.1 * bend).line(step, 1.5 * step * (scatter(4 * crack + bend) - 0.5), 'streak');
    }
  }
}

function drawVents(frame: Frame, { aim }: Boss, pose: Pose): void {
  const vented = pose.poised('gas');
  for (let puff = 0; vented > 0 && puff < 12; puff++) {
    const age = fraction(frame.time + scatter(puff));
    const pen = frame.pen
      .at(pose.s - 8, 0, 0)
      .roll(GOLDEN_ANGLE * puff)
      .move(0.6 * pose.reach * scatter(puff + 0.4), 0);
    pen
      .roll(aim.angle - GOLDEN_ANGLE * puff)
      .move(5 * age, 0)
      .glow(2.5 + 4 * age, FUMES, 1.3 * vented * (1 - age));
  }
}

export function drawBlockage(frame: Frame, boss: Boss, pose: Pose): void {
  if (pose.gone === 1) return;
  const heat = 0.25 + 0.45 * pose.wounds + 0.3 * Math.max(pose.agony, pose.poised('crush'), boss.pressure);
  const pen = frame.pen
    .at(pose.s + 3.4, 0, 0)
    .rim(0)
    .tint(0x180604, 1 - heat);
  pen.size(1.2 * pose.reach * smooth(1 - 2 * pose.gone)).draw('magma');
  pen
    .at(pose.s, pose.x, pose.y)
    .phase(6 * frame.time)
    .tint(WHITE, 0.5 * pose.hurt);
  pen.size(boss.size * pose.open * (1 - pose.gone)).draw('core');
  for (let index = 0; index < BOULDERS; index++) drawBoulder(frame, boss, pose, index);
  drawCrust(frame, pose);
  drawCracks(frame, boss, pose);
  drawFace(frame, boss, pose);
  drawVents(frame, boss, pose);
}
