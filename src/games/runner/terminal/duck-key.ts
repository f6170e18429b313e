import type { Key } from '../../../platform/terminal/keys.ts';

/** Key repeats come faster than this, so silence for this long means that the key is up. */
const REPEAT_GAP_MS = 120;
/** Longer than any keyboard waits before its first repeat. */
export const FIRST_REPEAT_MS = 700;

/**
 * Turns the Down key into ducking. Where the terminal reports releases, the duck follows the key.
 * Elsewhere a held key and a second tap look alike, so standing up waits for silence.
 */
export class DuckKey {
  private lastDown = Number.NEGATIVE_INFINITY;
  /** Undefined while the key is known to be held. */
  private standAt: number | undefined;

  /** Returns whether this is a press that ducks. After a jump, a key that is still held is not. */
  down(key: Key, now: number, reportsReleases: boolean, isDucking: boolean): boolean {
    const isRepeat = reportsReleases ? key.phase === 'repeat' : now - this.lastDown < REPEAT_GAP_MS;
    this.lastDown = now;
    this.standAt = reportsReleases ? undefined : now + (isDucking ? REPEAT_GAP_MS : FIRST_REPEAT_MS);
    return !isRepeat;
  }

  forget(): void {
    this.standAt = undefined;
  }

  /** The key's release was missed or came in a pause: stand up once that is safe. */
  loseTrack(now: number): void {
    this.standAt ??= now;
  }

  shouldStand(now: number, isFlyerNext: boolean): boolean {
    return this.standAt !== undefined && now >= this.standAt && !isFlyerNext;
  }
}
