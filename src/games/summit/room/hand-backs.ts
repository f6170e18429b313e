import { randomInt } from 'node:crypto';
import type { Clock } from '../../../platform/rooms/clock.ts';
import { makeCode } from '../../../platform/rooms/codes.ts';

const LIFETIME_MS = 5 * 60_000;

/** One-time codes with which the host lets another device take over a climber. */
export class HandBacks {
  readonly #clock: Clock;
  readonly #byPupil = new Map<number, { code: string; until: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  offer(pupil: number): string {
    const code = makeCode(randomInt);
    this.#byPupil.set(pupil, { code, until: this.#clock.now() + LIFETIME_MS });
    return code;
  }

  /** The pupil that the code was for. */
  redeem(code: string): number | undefined {
    const [pupil] =
      [...this.#byPupil].find(([, offer]) => offer.code === code && this.#clock.now() <= offer.until) ?? [];
    if (pupil !== undefined) this.#byPupil.delete(pupil);
    return pupil;
  }
}
