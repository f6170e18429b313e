// Turns keys, buttons and touches into presses, at the moment that they happen.
import type { Attempt } from '../attempt.ts';
import { isTicking, wantsDuck } from '../rules/game.ts';
import { isFlyerNext } from '../rules/motion.ts';

/** A swipe is over in an instant, so its duck lasts at least this long. */
const SWIPE_DUCK_MS = 600;
/** A jump meant for the trap that ended the run must not also close the result. */
const RESULT_GUARD_MS = 450;

export class Player {
  readonly attempt: Attempt;
  private clock: number | undefined;
  private duckedAt = 0;
  /** When a duck that no key holds may end. */
  private standAt: number | undefined;
  private decidedAt: number | undefined;

  constructor(attempt: Attempt) {
    this.attempt = attempt;
  }

  get acceptsResultKeys(): boolean {
    return this.decidedAt !== undefined && (this.clock ?? 0) - this.decidedAt >= RESULT_GUARD_MS;
  }

  /** A frame's own time can be older than the key before it, so the clock never goes back. */
  advance(nowMs: number): void {
    const { game } = this.attempt;
    const elapsed = Math.max(0, nowMs - (this.clock ?? nowMs));
    this.clock = Math.max(nowMs, this.clock ?? nowMs);
    if (isTicking(game) && nowMs >= (this.standAt ?? Number.POSITIVE_INFINITY) && !isFlyerNext(game.run))
      this.stand();
    this.attempt.advance(elapsed);
    if (game.run.result) this.decidedAt ??= nowMs;
  }

  press(key: 'jump' | 'duckStart' | 'pause' | 'cancel' | 'other'): void {
    const now = performance.now();
    // Ticks that were due before the key came must not see it.
    this.advance(now);
    if (key === 'duckStart') [this.duckedAt, this.standAt] = [now, undefined];
    this.attempt.press(key);
  }

  releaseDuck(): void {
    this.advance(performance.now());
    if (this.attempt.game.phase === 'running') this.stand();
    else this.standAt = 0;
  }

  endSwipe(): void {
    this.standAt = this.duckedAt + SWIPE_DUCK_MS;
  }

  /** Pauses. A duck whose key may have come up unseen ends as soon as that is safe. */
  interrupt(): void {
    this.standAt = 0;
    this.attempt.interrupt();
  }

  private stand(): void {
    this.standAt = undefined;
    if (wantsDuck(this.attempt.game)) this.attempt.press('duckEnd');
  }
}
