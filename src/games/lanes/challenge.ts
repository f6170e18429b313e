import { mapValues } from '../../core/lists.ts';
import { TIERS } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/lanes-challenge.ts';
import { figureText } from '../../messages/format.ts';
import type { Challenge } from '../../progress/challenge.ts';
import { payingTiers, winsAchievement } from '../../progress/challenge.ts';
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
  achievements: [
    winsAchievement('daylight', first.title, first.description, TIERS),
    winsAchievement('shift_worker', regular.title, regular.description, TIERS, 10),
    winsAchievement('outrun', master.title, master.description, ['master']),
    endlessAchievement('far_down', farDown, 3000),
    endlessAchievement('bedrock', bedrock, 15_000),
  ],
};
