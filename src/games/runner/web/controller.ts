// Turns keys, buttons and touches into presses, at the moment that they happen.
import type { Attempt } from '../attempt.ts';
import { isTicking, wantsDuck } from '../rules/game.ts';
import { isFlyerNext } from '../rules/motion.ts';

/** A swipe is over in an instant, so its duck lasts at least this long. */
const SWIPE_DUCK_MS = 600;

export class Controller {
  readonly attempt: Attempt;
  private duckedAt = 0;
  /** When a duck that no key holds may end. */
  private standAt: number | undefined;

  constructor(attempt: Attempt) {
    this.attempt = attempt;
  }

  advance(nowMs: number): void {
    const { game } = this.attempt;
    if (isTicking(game) && nowMs >= (this.standAt ?? Number.POSITIVE_INFINITY) && !isFlyerNext(game.run))
      this.stand();
    this.attempt.advance(nowMs);
  }

  press(key: 'jump' | 'duckStart' | 'cancel'): void {
    const now = performance.now();
    // Ticks that were due before the key came must not see it.
    this.advance(now);
    if (key === 'duckStart') [this.duckedAt, this.standAt] = [now, undefined];
    this.attempt.press(key);
  }

  releaseDuck(): void {
    this.advance(performance.now());
    if (this.attempt.game.phase === 'playing') this.stand();
    else this.standAt = 0;
  }

  endSwipe(): void {
    this.standAt = this.duckedAt + SWIPE_DUCK_MS;
  }

  /** A duck whose key may have come up unseen ends as soon as that is safe. */
  letGo(): void {
    this.standAt = 0;
  }

  private stand(): void {
    this.standAt = undefined;
    if (wantsDuck(this.attempt.game)) this.attempt.press('duckEnd');
  }
}
