import { at } from '../../../../core/lists.ts';
import { fly } from '../../rules/autopilot/fly.ts';
import { makePilot } from '../../rules/autopilot/pilot.ts';
import { QUIT } from '../../rules/controls.ts';
import type { Level } from '../../rules/level.ts';
import type { Outcome } from '../../rules/run.ts';
import { setupFor } from '../../rules/setup.ts';
import { TICK } from '../../rules/time.ts';
import { checkLoaded } from '../check.ts';
import { BEAT_NAMES } from '../dealt.ts';
import { loadData } from '../load.ts';
import { paceOf } from '../pace.ts';
import { compose } from './compose.ts';

/** Far more than any seed has needed. */
const MOST_ATTEMPTS = 100;
const PAR_TIME_SLACK = 1.04;
const PAR_SCORE_SHARE = 0.8;

/** Undefined unless the autopilot clears it on Master without a wreck. It stops at the first. */
function provingFlight(level: Level): Outcome | undefined {
  const pilot = makePilot();
  const { outcome } = fly(setupFor(level, 'master'), (state) =>
    state.deaths.length > 0 ? QUIT : pilot(state),
  );
  return outcome.result === 'cleared' ? outcome : undefined;
}

function risesToItsPeaks(level: Level): boolean {
  const { pressure } = paceOf(level);
  return level.segments.every(
    ({ name }, beat) => name !== BEAT_NAMES.peak || at(pressure, beat) > at(pressure, beat - 1),
  );
}

/** The seed's level: the first composed that keeps every law, rises and is cleared. That flight sets its par. */
export function dealLevel(seed: string): Level {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { valid, level, figures } = checkLoaded(loadData(compose(seed, attempt)), seed);
    const flown = valid && level && risesToItsPeaks(level) && provingFlight(level);
    if (!flown || !figures) continue;
    const time = Math.max(flown.ticks * TICK, paceOf(level).times.speedrun) * PAR_TIME_SLACK;
    const score = PAR_SCORE_SHARE * Math.min(flown.score, figures.killBudget);
    return { ...level, par: { time: Math.ceil(time), score: 100 * Math.floor(score / 100) } };
  }
  throw new Error(`No level could be dealt for the seed "${seed}".`);
}
