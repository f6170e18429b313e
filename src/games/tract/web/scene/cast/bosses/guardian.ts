// The Guardian: a great lidded eye with eight arms, set in the closed pylorus.
import { lerp } from '../../../../../../core/numbers.ts';
import { TURN } from '../../../../../../core/trig.ts';
import { courseOf } from '../../../../rules/course.ts';
import type { Boss } from '../../../../rules/state.ts';
import { DANGER, WARNING, WHITE } from '../colours.ts';
import type { Frame } from '../frame.ts';
import { IRIS_SHARE } from '../models/bosses.ts';
import type { Pose } from './pose.ts';

const ARMS = 8;

/** At rest they writhe. They rear to spit, line up as a bar to sweep, and hook inward to clench. */
function drawArms(frame: Frame, boss: Boss, pose: Pose, radius: number): void {
  const [spit, sweep, clench] = [pose.poised('spit'), pose.poised('sweep'), pose.poised('clench')];
  const length = 1.05 * pose.reach * (1 - pose.gone) * (1 + 0.3 * clench);
  for (let arm = 0; arm < ARMS; arm++) {
    const home = (TURN * (arm + 0.5)) / ARMS;
    const offBar = home - boss.aim.angle - Math.PI * Math.round((home - boss.aim.angle) / Math.PI);
    const writhe = Math.sin((1.4 + 0.5 * boss.phase + 4 * pose.agony) * frame.time + 2.2 * arm);
    const curl = lerp(2.3 * writhe * (1 - spit) * (1 - sweep), 4.4, clench);
    const rear = 0.95 + 0.5 * spit + 0.5 * pose.roar + 0.1 * clench - 0.35 * pose.open;
    const pen = frame.pen.at(pose.s + 0.4 * radius, pose.x, pose.y).roll(home - 0.85 * sweep * offBar);
    pen
      .move(radius * (1.05 + 0.25 * clench), 0)
      .yaw(-rear)
      .roll(-0.25 * curl)
      .curl(curl)
      .rim(0.5);
    pen
      .tint(WARNING, 0.45 * Math.max(sweep, clench))
      .size(length)
      .draw('arm');
    if (spit === 0) continue;
    pen
      .move(length, 0)
      .yaw(rear)
      .curl(0)
      .tint(WHITE, 0)
      .size(0.9 * spit)
      .draw('glob');
    pen.glow(2.6 * spit, DANGER, 0.9);
  }
}

/** Its roots creep up the wall toward the ship, further with each phase. */
function drawCreepers({ pen, time, state }: Frame, boss: Boss, pose: Pose): void {
  const { world } = courseOf(state.setup);
  const length =
    state.setup.tuning.bosses.guardian.lead * (0.8 + 0.08 * (boss.phase + pose.roar)) * (1 - pose.gone);
  const room = world.freeRadius(world.section(pose.s - length / 2)) + 2.4;
  for (let root = 0; root < ARMS; root++) {
    pen
      .at(pose.s + 3, 0, 0)
      .roll((TURN * root) / ARMS)
      .phase((1.6 + 6 * pose.agony) * time + 2 * root);
    pen
      .tint(DANGER, 0.06 * boss.phase)
      .rim(0.25)
      .size(room, room, length * (root % 2 ? 1 : 0.8))
      .draw('creeper');
  }
}

/** More of these open with each phase. They keep watch while the great eye is shut. */
function drawEyelets(frame: Frame, { phase, stance }: Boss, pose: Pose, radius: number): void {
  const count = phase === 0 ? 2 : 4 * phase;
  for (let eyelet = 0; eyelet < count; eyelet++) {
    const angle = (TURN * (eyelet + 0.5)) / Math.max(4, count);
    const isShut = stance === 'waiting' || (frame.time + 0.7 * eyelet) % 4 < 0.15;
    const size = 0.22 * radius * (1 - pose.gone);
    const pen = frame.pen
      .at(pose.s, pose.x, pose.y)
      .move(1.1 * radius * Math.cos(angle), 1.1 * radius * Math.sin(angle));
    pen.size(size, isShut ? 0.2 * size : size, size).draw('eyelet');
  }
}

export function drawGuardian(frame: Frame, boss: Boss, pose: Pose): void {
  const { pen, ship, time } = frame;
  const { s, x, y, reach, gone } = pose;
  const radius = boss.size / IRIS_SHARE;
  const middle = s + radius - boss.size;
  pen
    .at(middle + 1.5, x, y)
    .roll(0.06 * Math.sin(time))
    .size(2 * reach, 2 * reach, 2)
    .rim(0.1);
  pen.girth(0.8 * radius + 0.6 * reach * gone).draw('pylorus');
  if (gone === 1) return;
  const swollen =
    radius * (1 - gone) * (1 + 0.015 * Math.sin(2 * time) + 0.05 * pose.hurt + 0.12 * pose.agony);
  pen
    .at(middle, x, y)
    .size(swollen)
    .rim(0.7)
    .tint(DANGER, 0.16 * boss.phase);
  const lift = 0.015 + 0.95 * pose.open - 0.2 * pose.hurt * pose.open;
  pen.pitch(-lift).draw('lid').pitch(lift).roll(Math.PI).pitch(-lift).draw('lid');
  pen
    .at(middle, x, y)
    .yaw((ship.x - x) / 60 + 0.3 * pose.agony * Math.sin(9 * time))
    .pitch((y - ship.y) / 60);
  pen
    .size(swollen)
    .rim(0)
    .tint(DANGER, 0.3 * pose.hurt)
    .draw('eyeball');
  drawCreepers(frame, boss, pose);
  drawArms(frame, boss, pose, radius);
  drawEyelets(frame, boss, pose, radius);
}
