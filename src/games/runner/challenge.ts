import { mapValues } from '../../core/lists.ts';
import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import * as say from '../../messages/compiled/runner-challenge.ts';
import { type Challenge, missionsFrom, payingTiers, winsAchievement } from '../../progress/challenge.ts';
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
  missions: missionsFrom(
    tasks.runs,
    ['dodged', 20],
    ['coins', 30],
    ['nearMisses', 5],
    ['dodged', 25, 'inOneGo'],
    ['daily', 500, 'inOneGo'],
    ['wins', 3],
    ['coins', 80, 'inOneGo'],
    ['dodged', 300],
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
