import type { Codec } from '../platform/stores.ts';
import { freshSeed } from '../platform/world.ts';
import type { Challenge } from '../progress/challenge.ts';
import { offerChallenge } from '../progress/discovery.ts';
import { newProfile, type Profile } from '../progress/profile.ts';
import { formatProfile, PROFILE_FILE, parseProfile } from '../progress/profile-file.ts';

/** A new profile finds the first of `challenges` waiting. */
export const freshProfile = (challenges: readonly Challenge[]): Profile =>
  challenges.slice(0, 1).reduce(offerChallenge, newProfile(freshSeed()));

export function profileCodec(challenges: readonly Challenge[]): Codec<Profile> {
  return {
    ...PROFILE_FILE,
    parse: parseProfile,
    format: formatProfile,
    fresh: () => freshProfile(challenges),
  };
}
