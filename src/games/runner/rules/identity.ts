/** The `game` of the runner's replays. It stands alone so that a menu can know it without loading the rules. */
export const RUNNER_ID = 'runner';
