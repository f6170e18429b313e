import type { Codec } from '../platform/stores.ts';
import type { Challenge } from '../progress/challenge.ts';
import type { Profile } from '../progress/profile.ts';
import { formatProfile, PROFILE_FILE, parseProfile } from '../progress/profile-file.ts';
import { freshProfile } from './host.ts';

export function profileCodec(challenges: readonly Challenge[]): Codec<Profile> {
  return {
    ...PROFILE_FILE,
    parse: parseProfile,
    format: formatProfile,
    fresh: () => freshProfile(challenges),
  };
}
