import { browserMedium } from '../../platform/browser/storage.ts';
import { safeStore } from '../../platform/safe-store.ts';
import type { Store } from '../../platform/stores.ts';
import type { Challenge } from '../../progress/challenge.ts';
import type { Profile } from '../../progress/profile.ts';
import { profileCodec } from '../profile-codec.ts';

export function profileStore(challenges: readonly Challenge[]): Store<Profile> {
  const codec = profileCodec(challenges);
  return safeStore(browserMedium(codec.noun), codec);
}
