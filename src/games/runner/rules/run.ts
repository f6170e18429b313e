import type { Rules } from '../../../core/replay.ts';
import { FORFEIT } from './body.ts';
import { type EndlessSetup, endlessSetup, startEndlessRun } from './endless/state.ts';
import { stepEndlessRun } from './endless/step.ts';
import { GAME_ID } from './identity.ts';
import { isEndlessMode, type Mode, type Run, type Setup, scoreOf } from './modes.ts';
import type { Result } from './motion.ts';
import { startTierRun, stepTierRun, tierSetup } from './tier-run.ts';

export { isEndlessMode, type Mode, type Run, type Setup, scoreOf };

export interface Outcome {
  readonly result: Result;
  readonly score: number;
  /** Only in Endless, where they add up to the score. */
  readonly distance?: number;
  readonly coins?: number;
}

export const isEndlessSetup = (setup: Setup): setup is EndlessSetup => isEndlessMode(setup.mode);

export function dealSetup(mode: Mode, seed: string): Setup {
  return isEndlessMode(mode) ? endlessSetup(seed, mode) : tierSetup(mode, seed);
}

export function start(setup: Setup): Run {
  return isEndlessSetup(setup) ? startEndlessRun(setup) : startTierRun(setup);
}

export function step(run: Run, input: number): void {
  if (run.result) return;
  if (input & FORFEIT) run.result = 'forfeit';
  else if (run.endless) stepEndlessRun(run, input);
  else stepTierRun(run, input);
}

export function outcome(run: Run): Outcome | undefined {
  if (!run.result) return undefined;
  const summary = { result: run.result, score: scoreOf(run) };
  return run.endless ? { ...summary, distance: Math.floor(run.distance), coins: run.endless.coins } : summary;
}

function fingerprint({ tick, distance, passed, body, endless }: Run): number[] {
  const shared = [tick, distance, passed, body.y, body.velocity, Number(body.wantsDuck)];
  return endless ? [...shared, endless.coins, endless.combo, endless.powerUntil] : shared;
}

export const RUNNER_RULES: Rules<Setup, Run, Outcome> = {
  id: GAME_ID,
  version: 1,
  start,
  step,
  outcome,
  fingerprint,
};
