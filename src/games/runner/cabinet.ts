import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import * as say from '../../messages/compiled/runner-challenge.ts';
import { type Challenge, missionsFrom, winsAchievement } from '../../progress/challenge.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { OUTFIT } from '../../shell/runs/hero.ts';
import { endlessAchievement } from '../../shell/runs/poster.ts';
import { RUNNER_POSTER } from './poster.ts';
import { PACE } from './settings.ts';

const { tier: tiered, trapDodger, longHall, noWayOut } = say.achievements;

const tierAchievement = (name: Tier) => {
  const tier = { tier: tierTitle(name) };
  return winsAchievement(`gauntlet_${name}`, tiered.title(tier), tiered.description(tier), [name]);
};

export const RUNNER_CHALLENGE: Challenge = {
  ...RUNNER_POSTER.challenge,
  weight: 20,
  flavor: say.flavor,
  log: say.log,
  missions: missionsFrom(
    { ...tasks.runs, coins: tasks.endlessCoins },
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
    winsAchievement('trap_dodger', trapDodger.title, trapDodger.description, TIERS, 10),
    endlessAchievement('long_hall', longHall, 1000),
    endlessAchievement('no_way_out', noWayOut, 5000),
  ],
};

export const RUNNER_CABINET: Cabinet = {
  ...RUNNER_POSTER,
  challenge: RUNNER_CHALLENGE,
  settings: [OUTFIT, PACE],
};
