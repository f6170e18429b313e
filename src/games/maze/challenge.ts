import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import type { Achievement, Challenge, GameReport } from '../../progress/challenge.ts';
import { REWARDS } from '../../progress/rewards.ts';
import type { Seat } from './rules/maze.ts';
import type { MatchRecord } from './rules/record.ts';
import { TITLE } from './rules/texts.ts';
import { validate } from './rules/validator.ts';

/** A bot's tier, or a match against a person. */
export type Mode = Tier | 'online';

const tier = (name: Tier, summary: string) => ({ summary, reward: REWARDS[name] });

const wins = (
  id: string,
  title: string,
  description: string,
  modes: readonly Mode[],
  goal = 1,
): Achievement => ({
  id,
  title,
  description,
  modes,
  counts: 'wins',
  goal,
});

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
    novice: tier('novice', 'a bot that dawdles'),
    apprentice: tier('apprentice', 'a bot that forgets'),
    journeyman: tier('journeyman', 'a bot in a hurry'),
    master: tier('master', 'a bot with a map'),
  },
  log: {
    discovery: 'A stair to the labyrinth opens at your feet!',
    win: 'You were first out of the labyrinth!',
    loss: 'The labyrinth closes, and the prize is not yours.',
    forfeit: 'You put out your torch and leave the labyrinth.',
  },
  achievements: [
    ...TIERS.map((name) =>
      wins(`maze_${name}`, `Maze ${tierTitle(name)}`, `Beat the ${tierTitle(name)} bot in a Maze Duel`, [
        name,
      ]),
    ),
    wins('torchbearer', 'Torchbearer', 'Win 10 Maze Duels', [...TIERS, 'online'], 10),
    wins('duellist', 'Duellist', 'Win a Maze Duel against a person', ['online']),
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

/** The shortest route as a percentage of the one taken; 0 for a player who did not get out. */
export function routeScore({ maze, players, result }: MatchRecord, seat: Seat): number {
  const isOut = result.reason === 'draw' || (result.reason === 'exit' && result.winner === seat);
  const verdict = validate(maze);
  if (!isOut || !verdict.ok) return 0;
  const shortest = verdict.measures.startToKey + verdict.measures.keyToExit;
  return Math.round((100 * shortest) / Math.max(shortest, players[seat].route.length));
}

/** A draw is no win, so it leaves the challenge waiting. */
export function reportOf(record: MatchRecord, seat: Seat, mode: Mode): GameReport {
  const { winner, reason, atMs } = record.result;
  const defeat = reason === 'exit' || reason === 'draw' ? 'loss' : 'forfeit';
  return {
    gameType: MAZE_CHALLENGE.gameType,
    mode,
    result: winner === seat ? 'win' : defeat,
    score: routeScore(record, seat),
    playedMs: atMs,
  };
}
