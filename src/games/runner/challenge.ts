import { mapValues } from '../../core/lists.ts';
import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/runner-challenge.ts';
import { type Challenge, payingTiers, winsAchievement } from '../../progress/challenge.ts';
import { endlessAchievement } from '../../shell/runs/cabinet.ts';
import { TITLE } from './rules/identity.ts';
import { TIER_PLANS } from './rules/tuning.ts';

const { achievements } = say;

const tierAchievement = (name: Tier) => {
  const tier = { tier: tierTitle(name) };
  return winsAchievement(
    `gauntlet_${name}`,
    achievements.tier.title(tier),
    achievements.tier.description(tier),
    [name],
  );
};

export const RUNNER_CHALLENGE: Challenge = {
  gameType: 'dino_run',
  title: TITLE,
  icon: '!',
  weight: 20,
  ...say.story,
  tiers: payingTiers(
    mapValues(say.tiers, (summary, tier) => summary({ traps: TIER_PLANS[tier].obstacleCount })),
  ),
  achievements: [
    ...TIERS.map(tierAchievement),
    winsAchievement(
      'trap_dodger',
      achievements.trapDodger.title,
      achievements.trapDodger.description,
      TIERS,
      10,
    ),
    endlessAchievement('long_hall', achievements.longHall, 1000),
    endlessAchievement('no_way_out', achievements.noWayOut, 5000),
  ],
};
