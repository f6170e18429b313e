import { mapValues } from '../../core/lists.ts';
import { TIERS } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/lanes-challenge.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import { figureText } from '../../messages/format.ts';
import type { Challenge } from '../../progress/challenge.ts';
import { missionsFrom, payingTiers, winsAchievement } from '../../progress/challenge.ts';
import { endlessAchievement } from '../../shell/runs/cabinet.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';
import { TIER_PLANS } from './rules/tiers.ts';

const { first, master, regular, farDown, bedrock } = say.achievements;

export const LANES_CHALLENGE: Challenge = {
  gameType: GAME_ID,
  title: TITLE,
  icon: '#',
  weight: 20,
  ...say.story,
  tiers: payingTiers(
    mapValues(say.tiers, (summary, tier) => summary({ metres: figureText(TIER_PLANS[tier].length) })),
  ),
  missions: missionsFrom(
    tasks.runs,
    ['metres', 1000],
    ['coins', 150],
    ['wins', 1],
    ['daily', 1500, 'inOneGo'],
    ['nearMisses', 10],
    ['metres', 2000, 'inOneGo'],
    ['coins', 250, 'inOneGo'],
  ),
  achievements: [
    winsAchievement('daylight', first.title, first.description, TIERS),
    winsAchievement('shift_worker', regular.title, regular.description, TIERS, 10),
    winsAchievement('outrun', master.title, master.description, ['master']),
    endlessAchievement('far_down', farDown, 3000),
    endlessAchievement('bedrock', bedrock, 15_000),
  ],
};
