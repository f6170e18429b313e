// gauntlet-arcade/runner. Whatever is exported here is promised for good.
export { TIERS, type Tier } from '../../core/tiers.ts';
export { RUNNER_CHALLENGE } from '../../games/runner/cabinet.ts';
export {
  type Course,
  createGame,
  type Game,
  generateCourse,
  type Press,
  press,
  report,
  tick,
  type View,
  view,
  winningPresses,
} from '../../games/runner/embed.ts';
