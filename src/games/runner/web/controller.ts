// Turns keys, buttons and touches into presses, at the moment that they happen.

import * as say from '../../../messages/compiled/runner-play.ts';
import type { Attempt } from '../../../shell/runs/attempt.ts';
import type { Controller } from '../../../shell/runs/web/game.ts';
import { firstCues } from '../rules/cues.ts';
import { isTicking, type Press, press, skipLeadIn, wantsDuck } from '../rules/game.ts';
import { isFlyerNext } from '../rules/motion.ts';
import type { Runner } from '../runs.ts';

/** A swipe is over in an instant, so its duck lasts at least this long. */
const SWIPE_DUCK_MS = 600;

const PRESSES: Readonly<Record<string, Press>> = { jump: 'jump', duck: 'duckStart', cancel: 'cancel' };

export function controllerOf(attempt: Attempt<Runner>): Controller {
  const { game } = attempt;
  const cues = attempt.isNewcomer ? firstCues(game.setup) : [];
  let duckedAt = 0;
  /** When a duck that no key holds may end. */
  let standAt: number | undefined;

  function stand(): void {
    standAt = undefined;
    if (wantsDuck(game)) attempt.act(() => press(game, 'duckEnd'));
  }

  function advance(nowMs: number): void {
    if (isTicking(game) && nowMs >= (standAt ?? Number.POSITIVE_INFINITY) && !isFlyerNext(game.run)) stand();
    attempt.advance(nowMs);
  }

  function take(action: string): boolean {
    const [key, now] = [PRESSES[action], performance.now()];
    if (!key) return false;
    // Ticks that were due before the key came must not see it.
    advance(now);
    if (key === 'duckStart') [duckedAt, standAt] = [now, undefined];
    attempt.act(() => press(game, key));
    return true;
  }

  return {
    advance,
    press: take,
    skipLeadIn: () => skipLeadIn(game),
    release(action) {
      if (action !== 'duck') return;
      advance(performance.now());
      if (game.phase === 'playing') stand();
      else standAt = 0;
    },
    // A duck whose key may have come up unseen ends as soon as that is safe.
    letGo() {
      standAt = 0;
    },
    tap: () => take('jump'),
    swipe: (direction) => take(direction === 'down' ? 'duck' : 'jump'),
    lift(direction) {
      if (direction === 'down') standAt = duckedAt + SWIPE_DUCK_MS;
    },
    hint() {
      const cue = attempt.isInMotion ? cues.find(({ until }) => game.run.tick <= until) : undefined;
      return cue && { action: cue.move, text: say.cue[cue.move], floor: cue.floor };
    },
  };
}
