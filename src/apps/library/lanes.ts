// gauntlet-arcade/lanes. Whatever is exported here is promised for good.
export { createRun, type Input, outcome, type Run, step, type View, view } from '../../games/lanes/embed.ts';
export type { Obstacle } from '../../games/lanes/rules/obstacles.ts';
export type { Outcome } from '../../games/lanes/rules/run.ts';
