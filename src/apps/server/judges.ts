import { RUNNER_JUDGE } from '../../games/runner/room/judge.ts';

/** The games that have a leaderboard. */
export const JUDGES = [RUNNER_JUDGE];
