import { browserMedium } from '../../platform/browser/storage.ts';
import { safeStore } from '../../platform/safe-store.ts';
import { looksIn } from '../../progress/looks.ts';
import { bookingOf } from '../booking.ts';
import { type Cabinet, challengesOf } from '../cabinet.ts';
import { profileCodec } from '../profile-codec.ts';

export function profileStore(games: readonly Cabinet[]) {
  const challenges = challengesOf(games);
  const codec = profileCodec(challenges);
  return {
    store: safeStore(browserMedium(codec.noun), codec),
    booking: bookingOf(challenges, looksIn(games)),
  };
}
