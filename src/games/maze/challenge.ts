import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/maze-challenge.ts';
import { type Challenge, payingTiers, winsAchievement } from '../../progress/challenge.ts';
import { TITLE } from './rules/identity.ts';

/** A bot's tier, or a match against a person. */
export type Mode = Tier | 'online';

const SURE_FOOTED_SCORE = 60;

const { tier, torchbearer, duellist, sureFooted } = say.achievements;

export const MAZE_CHALLENGE: Challenge = {
  gameType: 'maze_duel',
  title: TITLE,
  icon: '#',
  weight: 15,
  ...say.story,
  tiers: payingTiers(say.tiers),
  achievements: [
    ...TIERS.map((name) =>
      winsAchievement(
        `maze_${name}`,
        tier.title({ tier: tierTitle(name) }),
        tier.description({ tier: tierTitle(name) }),
        [name],
      ),
    ),
    winsAchievement('torchbearer', torchbearer.title, torchbearer.description, [...TIERS, 'online'], 10),
    winsAchievement('duellist', duellist.title, duellist.description, ['online']),
    {
      id: 'sure_footed',
      title: sureFooted.title,
      description: sureFooted.description({ goal: SURE_FOOTED_SCORE }),
      modes: [...TIERS, 'online'],
      counts: 'best',
      goal: SURE_FOOTED_SCORE,
    },
  ],
};
