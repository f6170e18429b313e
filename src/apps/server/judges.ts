import { RUSH_JUDGE } from '../../games/lanes/room/judge.ts';
import { RUNNER_JUDGE } from '../../games/runner/room/judge.ts';
import { TRACT_JUDGE } from '../../games/tract/room/judge.ts';

/** The games that have a leaderboard. */
export const JUDGES = [RUNNER_JUDGE, RUSH_JUDGE, TRACT_JUDGE];
