import { TIERS } from '../../core/tiers.ts';
import { type Challenge, payingTier, winsAchievement } from '../../progress/challenge.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';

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
    novice: payingTier('novice', 'a light snack'),
    apprentice: payingTier('apprentice', 'a square meal'),
    journeyman: payingTier('journeyman', 'hard to swallow'),
    master: payingTier('master', 'indigestible'),
  },
  log: {
    discovery: 'A giant yawns, and the way into the Tract lies open!',
    win: 'You flew a stretch of the Tract!',
    loss: 'You have been digested.',
    forfeit: 'The giant coughs, and you are out of the Tract.',
  },
  achievements: [
    winsAchievement('down_the_hatch', 'Down the Hatch', 'Clear a level of Tract', TIERS),
    winsAchievement('regular', 'Regular', 'Clear 15 levels of Tract', TIERS, 15),
    winsAchievement('gut_feeling', 'Gut Feeling', 'Clear a level of Tract on Journeyman', ['journeyman']),
    winsAchievement('iron_stomach', 'Iron Stomach', 'Clear 5 levels of Tract on Master', ['master'], 5),
  ],
};
