import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/maze-challenge.ts';
import * as tasks from '../../messages/compiled/missions.ts';
import { type Challenge, missionsFrom, winsAchievement } from '../../progress/challenge.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { MAZE_POSTER } from './poster.ts';
import { BOT_PACE, SPRINT_BOT, TORCH } from './settings.ts';

/** A classic match against a bot of that tier, a Sprint against any bot, or either against a person. */
export type Mode = Tier | 'sprint' | 'online';
export type BotMode = Exclude<Mode, 'online'>;

const SURE_FOOTED_SCORE = 60;

const { tier, torchbearer, duellist, sureFooted } = say.achievements;

export const MAZE_CHALLENGE: Challenge = {
  ...MAZE_POSTER.challenge,
  weight: 15,
  flavor: say.flavor,
  log: say.log,
  missions: missionsFrom(
    tasks.maze,
    ['flames', 1],
    ['keys', 3],
    ['wins', 1],
    ['flames', 2, 'inOneGo'],
    ['escapes', 5],
    ['wins', 3],
  ),
  achievements: [
    ...TIERS.map((name) =>
      winsAchievement(
        `maze_${name}`,
        tier.title({ tier: tierTitle(name) }),
        tier.description({ tier: tierTitle(name) }),
        [name],
      ),
    ),
    winsAchievement(
      'torchbearer',
      torchbearer.title,
      torchbearer.description,
      [...TIERS, 'sprint', 'online'],
      10,
    ),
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

export const MAZE_CABINET: Cabinet = {
  ...MAZE_POSTER,
  challenge: MAZE_CHALLENGE,
  settings: [SPRINT_BOT, BOT_PACE, TORCH],
};
