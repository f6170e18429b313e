import type { Challenge, GameReport } from '../progress/challenge.ts';
import type { Profile } from '../progress/profile.ts';
import type { Setting } from '../progress/settings.ts';
import { type Settlement, settle } from '../progress/settle.ts';
import { newsOf } from './news.ts';

/** What books a result in these games, and tells of it. */
export const bookingOf = (challenges: readonly Challenge[], looks?: readonly Setting[]) => ({
  settle: (profile: Profile, report: GameReport) => settle(profile, challenges, report),
  newsOf: (settlement: Settlement, isSaved: boolean) => newsOf(settlement, challenges, isSaved, looks),
});

export type Booking = ReturnType<typeof bookingOf>;
