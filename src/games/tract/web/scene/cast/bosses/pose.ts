// A boss's stance, as smooth shares from 0 to 1 that its body can follow.
import { smooth } from '../../../../../../core/numbers.ts';
import type { Attack } from '../../../../rules/balance.ts';
import { courseOf } from '../../../../rules/course.ts';
import type { Boss } from '../../../../rules/state.ts';
import { TICK } from '../../../../rules/time.ts';
import { FINAL_BLAST_AT } from '../effects.ts';
import { type Frame, hurtFlash } from '../frame.ts';

export function poseOf(frame: Frame, boss: Boss) {
  const { stance, stanceTicks, hp, phase } = boss;
  const { setup } = frame.state;
  const age = Math.max(0, boss.stanceAge - frame.behind / TICK);
  const through = age / (stanceTicks || 1);
  const during = (wanted: Boss['stance'], share: number) => (stance === wanted ? smooth(share) : 0);
  const { phases } = setup.tuning.bosses[boss.kind];
  const roar = during('entering', Math.sin(Math.PI * Math.min(1, through)));
  const agony = during('dying', 8 * through);
  const shudder = frame.isStill ? 0 : 0.25 * Math.max(roar, agony);
  const tension = during('warning', 2 * through) + during('striking', 1 - 2.5 * through);
  return {
    s: boss.s - boss.vs * frame.behind,
    x: boss.x - boss.vx * frame.behind + shudder * Math.sin(41 * frame.time),
    y: boss.y - boss.vy * frame.behind + shudder * Math.cos(37 * frame.time),
    /** The tube's radius there. */
    reach: courseOf(setup).world.section(boss.s).radius,
    /** How far it is wound up for this attack. */
    poised: (attack: Attack) => (boss.attack === attack ? tension : 0),
    open: during('open', Math.min(age, stanceTicks - age) / 8) + agony,
    roar,
    agony,
    /** How far it has come apart. */
    gone: during('dying', (through - FINAL_BLAST_AT) / 0.25),
    hurt: hurtFlash(frame, boss.hurtAt),
    /** Over the whole fight. */
    wounds: (phase + 1 - Math.max(0, hp) / (phases[phase]?.hp ?? 1)) / phases.length,
  };
}

export type Pose = ReturnType<typeof poseOf>;
