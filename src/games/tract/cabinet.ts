import { TIERS } from '../../core/tiers.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import * as say from '../../messages/compiled/tract.ts';
import { type Challenge, missionsFrom, winsAchievement } from '../../progress/challenge.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { TRACT_POSTER } from './poster.ts';
import { AUTO_FIRE, FIELD_OF_VIEW, INVERT, PACE, SHAKE, SHIP_LOOK, TILT } from './settings.ts';

const { first, regular, journeyman, master } = say.achievements;

export const TRACT_CHALLENGE: Challenge = {
  ...TRACT_POSTER.challenge,
  weight: 15,
  flavor: say.flavor,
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

export const TRACT_CABINET: Cabinet = {
  ...TRACT_POSTER,
  challenge: TRACT_CHALLENGE,
  settings: [FIELD_OF_VIEW, SHAKE, TILT, INVERT, AUTO_FIRE, PACE, SHIP_LOOK],
};
