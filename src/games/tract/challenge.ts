import { TIERS } from '../../core/tiers.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import * as say from '../../messages/compiled/tract.ts';
import { type Challenge, missionsFrom, payingTiers, winsAchievement } from '../../progress/challenge.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';

const { first, regular, journeyman, master } = say.achievements;

export const TRACT_CHALLENGE: Challenge = {
  gameType: GAME_ID,
  title: TITLE,
  icon: '@',
  weight: 15,
  flavor: say.flavor,
  description: say.description,
  tiers: payingTiers(say.tiers),
  log: say.log,
  missions: missionsFrom(
    tasks.tract,
    ['gates', 10],
    ['kills', 40],
    ['samples', 2],
    ['daily', 2000, 'inOneGo'],
    ['wins', 2],
    ['gates', 15, 'inOneGo'],
    ['samples', 3, 'inOneGo'],
  ),
  achievements: [
    winsAchievement('down_the_hatch', first.title, first.description, TIERS),
    winsAchievement('regular', regular.title, regular.description, TIERS, 15),
    winsAchievement('gut_feeling', journeyman.title, journeyman.description, ['journeyman']),
    winsAchievement('iron_stomach', master.title, master.description, ['master'], 5),
  ],
};
