import { TIERS, type Tier } from '../../core/tiers.ts';
import type { Achievement, Challenge } from '../../progress/challenge.ts';
import { REWARDS } from '../../progress/rewards.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';

const tier = (name: Tier, summary: string) => ({ summary, reward: REWARDS[name] });

const clears = (id: string, title: string, what: string, modes: readonly Tier[], goal = 1): Achievement => ({
  id,
  title,
  description: `Clear ${what}`,
  modes,
  counts: 'wins',
  goal,
});

export const TRACT_CHALLENGE: Challenge = {
  gameType: GAME_ID,
  title: TITLE,
  icon: '@',
  weight: 15,
  flavor: 'The dungeon floor is warm, and it has begun to breathe...',
  description:
    'The giant who sleeps under the dungeon has eaten something, and it is eating back. The apothecary has ' +
    'a cure: a gunship the size of a seed, with a sugar coat and one seat. There is one way in. There is, ' +
    'she regrets to say, one way out.',
  tiers: {
    novice: tier('novice', 'a light snack'),
    apprentice: tier('apprentice', 'a square meal'),
    journeyman: tier('journeyman', 'hard to swallow'),
    master: tier('master', 'indigestible'),
  },
  log: {
    discovery: 'A giant yawns, and the way into the Tract lies open!',
    win: 'You flew a stretch of the Tract!',
    loss: 'You have been digested.',
    forfeit: 'The giant coughs, and you are out of the Tract.',
  },
  achievements: [
    clears('down_the_hatch', 'Down the Hatch', 'a level of Tract', TIERS),
    clears('regular', 'Regular', '15 levels of Tract', TIERS, 15),
    clears('gut_feeling', 'Gut Feeling', 'a level of Tract on Journeyman', ['journeyman']),
    clears('iron_stomach', 'Iron Stomach', '5 levels of Tract on Master', ['master'], 5),
  ],
};
