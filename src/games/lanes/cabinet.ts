import { TIERS } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/lanes-challenge.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import { type Challenge, missionsFrom, winsAchievement } from '../../progress/challenge.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { OUTFIT } from '../../shell/runs/hero.ts';
import { endlessAchievement } from '../../shell/runs/poster.ts';
import { LANES_POSTER } from './poster.ts';
import { PACE } from './settings.ts';

const { first, master, regular, farDown, bedrock } = say.achievements;

export const LANES_CHALLENGE: Challenge = {
  ...LANES_POSTER.challenge,
  weight: 20,
  flavor: say.flavor,
  log: say.log,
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

export const LANES_CABINET: Cabinet = {
  ...LANES_POSTER,
  challenge: LANES_CHALLENGE,
  settings: [OUTFIT, PACE],
};
