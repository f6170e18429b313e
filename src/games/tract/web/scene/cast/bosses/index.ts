import { TURN } from '../../../../../../core/trig.ts';
import type { BossId } from '../../../../rules/balance.ts';
import type { Boss } from '../../../../rules/state.ts';
import type { Frame } from '../frame.ts';
import { GOLD } from '../items.ts';
import { drawCorners } from '../ship.ts';
import { drawTelegraph } from '../telegraphs.ts';
import { drawBlockage } from './blockage.ts';
import { drawGuardian } from './guardian.ts';
import { type Pose, poseOf } from './pose.ts';
import { drawTapeworm } from './tapeworm.ts';

const BODIES: Readonly<Record<BossId, (frame: Frame, boss: Boss, pose: Pose) => void>> = {
  guardian: drawGuardian,
  tapeworm: drawTapeworm,
  blockage: drawBlockage,
};

/** Every boss marks its open weak point alike: four arrows, in a ring that shrinks as the chance passes. */
function markWeakPoint({ pen, time, isStill }: Frame, boss: Boss, { s, x, y, open }: Pose): void {
  pen
    .at(s - boss.size, x, y)
    .size(1.15 * boss.size)
    .girth(0.7)
    .tint(GOLD, 0.2)
    .opacity(0.6 * open)
    .draw('halo');
  pen.at(s, x, y).tint(GOLD).opacity(open).girth(0.12);
  pen.size(boss.size * (2.4 - (1.2 * boss.stanceAge) / boss.stanceTicks)).draw('ring');
  drawCorners(
    pen.roll(TURN / 8).girth(0.26),
    boss.size * (1.45 + (isStill ? 0 : 0.12 * Math.sin(7 * time))),
    -1,
  );
}

export function drawBoss(frame: Frame): void {
  const { boss } = frame.state;
  if (!boss || boss.s > frame.ship.s + frame.sight) return;
  const pose = poseOf(frame, boss);
  BODIES[boss.kind](frame, boss, pose);
  if (boss.stance === 'open') markWeakPoint(frame, boss, pose);
  drawTelegraph(frame, boss, pose.reach);
}
