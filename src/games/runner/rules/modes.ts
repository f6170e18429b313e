// What a menu may know of a run without loading the rules that play it.
import type { EndlessRun, EndlessSetup } from './endless/state.ts';
import type { TierRun, TierSetup } from './tier-run.ts';

export type Setup = TierSetup | EndlessSetup;
export type Mode = Setup['mode'];
export type Run = TierRun | EndlessRun;

export const isEndlessMode = (mode: Mode): mode is EndlessSetup['mode'] =>
  mode === 'endless' || mode === 'daily';

export function scoreOf(run: Run): number {
  return run.endless ? Math.floor(run.distance) + run.endless.coins : run.passed;
}
