import { dailySeed } from '../../../core/daily.ts';
import { daysBetween } from '../../../core/dates.ts';
import { sameData } from '../../../core/hash.ts';
import { inputReader } from '../../../core/inputs.ts';
import { makeReplay } from '../../../core/replay.ts';
import type { Judge } from '../../../shell/leaderboard/server/judge.ts';
import { RANKED_TRACT } from '../leaderboard.ts';
import { dealLevel } from '../levels/deal/deal.ts';
import { DAILY_TIER } from '../levels/dealt.ts';
import type { Level } from '../rules/level.ts';
import { TRACT_RULES } from '../rules/run.ts';
import { type Setup, setupFor } from '../rules/setup.ts';

/** With fewer changes of the controls than this, two honest players may well fly alike. */
const TELLING_INPUTS = 20;

/** Today's and yesterday's, the only ones that are open. */
const tubes = new Map<string, Level>();

function tubeOf(day: string): Level {
  const level = tubes.get(day) ?? dealLevel(dailySeed(day));
  for (const old of tubes.keys()) if (daysBetween(old, day) > 1) tubes.delete(old);
  tubes.set(day, level);
  return level;
}

export const TRACT_JUDGE: Judge<Setup> = {
  ...RANKED_TRACT,
  rerun(claimed, day) {
    const setup = setupFor(tubeOf(day), DAILY_TIER);
    if (!sameData(setup, claimed.setup)) return undefined;
    const state = TRACT_RULES.start(setup);
    const inputAt = inputReader(claimed.inputs);
    // The trail is where the ship went, so presses that change nothing cannot disguise a copy.
    const trail: number[] = [];
    while (!state.result && state.tick < claimed.ticks) {
      TRACT_RULES.step(state, inputAt(state.tick + 1));
      trail.push(state.ship.x, state.ship.y);
    }
    return {
      trail: claimed.inputs.length < TELLING_INPUTS ? undefined : Float64Array.from(trail),
      replay: state.result ? makeReplay(TRACT_RULES, setup, claimed.inputs, claimed.ticks) : undefined,
    };
  },
};
