// gauntlet-arcade/maze. Whatever is exported here is promised for good.
export { TIERS, type Tier } from '../../core/tiers.ts';
export { MAZE_CHALLENGE } from '../../games/maze/cabinet.ts';
export {
  createGame,
  type Game,
  generateMaze,
  type Heading,
  type Maze,
  move,
  report,
  savedMatch,
  tick,
  type View,
  verifyMatch,
  view,
} from '../../games/maze/embed.ts';
