import { mapValues } from '../../../core/lists.ts';
import type { Tier } from '../../../core/tiers.ts';
import type { Balance } from './balance.ts';

/** Each is a factor on combat balance. No tier changes the tube, the ship's speed or a score. */
export const DIFFICULTY: Readonly<
  Record<Tier, { damage: number; foeSpeed: number; warning: number; bossHp: number; aimAssist: number }>
> = {
  novice: { damage: 0.55, foeSpeed: 0.7, warning: 1.25, bossHp: 0.55, aimAssist: 1.6 },
  apprentice: { damage: 0.75, foeSpeed: 0.85, warning: 1.1, bossHp: 0.75, aimAssist: 1.25 },
  journeyman: { damage: 1, foeSpeed: 1, warning: 1, bossHp: 1, aimAssist: 1 },
  master: { damage: 1.5, foeSpeed: 1.25, warning: 0.8, bossHp: 1.25, aimAssist: 0.7 },
};

export function applyDifficulty(balance: Balance, tier: Tier): Balance {
  const { damage, foeSpeed, warning, bossHp, aimAssist } = DIFFICULTY[tier];
  const { ship, habits, fights } = balance;
  return {
    ship: { ...ship, scrapeDamage: ship.scrapeDamage * damage, aimAssist: ship.aimAssist * aimAssist },
    archetypes: mapValues(balance.archetypes, (foe) => ({
      ...foe,
      speed: foe.speed * foeSpeed,
      damage: foe.damage * damage,
    })),
    habits: {
      ...habits,
      warnTicks: Math.round(habits.warnTicks * warning),
      spitEveryTicks: Math.round(habits.spitEveryTicks * warning),
      globSpeed: habits.globSpeed * foeSpeed,
      globDamage: habits.globDamage * damage,
    },
    hazards: mapValues(balance.hazards, (hazard, kind) => ({
      ...hazard,
      force: hazard.force * (kind === 'current' || kind === 'gas' ? foeSpeed : damage),
    })),
    bosses: mapValues(balance.bosses, (boss) => ({
      ...boss,
      warnTicks: Math.round(boss.warnTicks * warning),
      phases: boss.phases.map((phase) => ({ ...phase, hp: Math.round(phase.hp * bossHp) })),
    })),
    fights: { ...fights, grind: fights.grind * damage },
  };
}
