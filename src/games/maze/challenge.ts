import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import { type Challenge, payingTier, winsAchievement } from '../../progress/challenge.ts';
import { TITLE } from './rules/identity.ts';

/** A bot's tier, or a match against a person. */
export type Mode = Tier | 'online';

const SURE_FOOTED_SCORE = 60;

export const MAZE_CHALLENGE: Challenge = {
  gameType: 'maze_duel',
  title: TITLE,
  icon: '#',
  weight: 15,
  flavor: 'A stair winds down into the dark, and far below a second torch is lit...',
  description:
    'Beneath the dungeon lies a labyrinth built twice over, each half the image of the other. Somewhere in ' +
    'it are a key and a door that answer to you alone. A rival has come down the far stair, with the same ' +
    'torch and the same way to go. Find your key, then your door. Only the first one out is remembered.',
  tiers: {
    novice: payingTier('novice', 'a bot that dawdles'),
    apprentice: payingTier('apprentice', 'a bot that forgets'),
    journeyman: payingTier('journeyman', 'a bot in a hurry'),
    master: payingTier('master', 'a bot with a map'),
  },
  log: {
    discovery: 'A stair to the labyrinth opens at your feet!',
    win: 'You were first out of the labyrinth!',
    loss: 'The labyrinth closes, and the prize is not yours.',
    forfeit: 'You put out your torch and leave the labyrinth.',
  },
  achievements: [
    ...TIERS.map((name) =>
      winsAchievement(
        `maze_${name}`,
        `Maze ${tierTitle(name)}`,
        `Beat the ${tierTitle(name)} bot in a Maze Duel`,
        [name],
      ),
    ),
    winsAchievement('torchbearer', 'Torchbearer', 'Win 10 Maze Duels', [...TIERS, 'online'], 10),
    winsAchievement('duellist', 'Duellist', 'Win a Maze Duel against a person', ['online']),
    {
      id: 'sure_footed',
      title: 'Sure-Footed',
      description: `Escape a maze with a route score of ${SURE_FOOTED_SCORE}`,
      modes: [...TIERS, 'online'],
      counts: 'best',
      goal: SURE_FOOTED_SCORE,
    },
  ],
};
