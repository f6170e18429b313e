// Turns keys, buttons and swipes into moves, at the moment that they happen.

import type { Attempt } from '../../../shell/runs/attempt.ts';
import type { Controller } from '../../../shell/runs/web/game.ts';
import { MOVES } from '../rules/body.ts';
import { press } from '../rules/game.ts';
import type { Rush } from '../runs.ts';
import { hintsFor } from './hints.ts';

const SWIPES = { up: 'jump', down: 'slide', left: 'left', right: 'right' } as const;

export function controllerOf(attempt: Attempt<Rush>): Controller {
  const hints = attempt.isNewcomer ? hintsFor(attempt.game) : undefined;

  function take(action: string, isRepeat = false): boolean {
    const move = MOVES.find((each) => each === action);
    if (action === 'cancel') {
      if (attempt.question) attempt.giveUp();
      else attempt.ask('giveUp');
      return true;
    }
    if (!move || attempt.phase === 'paused') return false;
    if (isRepeat) return true;
    // Ticks that were due before the move came must not see it.
    attempt.advance(performance.now());
    if (attempt.phase === 'ready') attempt.play();
    else if (!hints?.holdsBack(move)) press(attempt.game, move);
    return true;
  }

  return {
    advance: (nowMs) => attempt.advance(nowMs),
    press: take,
    release() {},
    // In mid-run a tap is most often a swipe that fell short, and must not jump.
    tap: () => attempt.phase === 'ready' && take('jump'),
    swipe: (direction) => (attempt.showsResult ? attempt.isLateTap() : take(SWIPES[direction])),
    lift() {},
    hint: () => (attempt.isInMotion ? hints?.hint() : undefined),
  };
}
