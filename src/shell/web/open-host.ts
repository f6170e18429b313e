import { Refusal } from '../../core/refusal.ts';
import { browserShelf, hasStored, obstacle } from '../../platform/browser/storage.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Loaded, Store } from '../../platform/stores.ts';
import type { Challenge } from '../../progress/challenge.ts';
import type { Profile } from '../../progress/profile.ts';
import { freshProfile, Host } from '../host.ts';

/** A first visit has nothing to read, so it starts without the code that checks stored documents. */
export const loadProfileStore = () => onDemand(import('./profile-store.ts'));

/** A page cannot exit, so a profile that may not be opened is left alone and play goes on without it. */
export function openHost(challenges: readonly Challenge[]): Promise<Host> {
  const stored = async () => (await loadProfileStore()).profileStore(challenges);
  const afresh = (notice?: string): Loaded<Profile> => ({
    value: freshProfile(challenges),
    ...(notice && { notice }),
  });
  const store: Store<Profile> = {
    async load() {
      try {
        return hasStored() ? await (await stored()).load() : afresh(obstacle());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return afresh(error.message);
      }
    },
    update: async (change) => (await stored()).update(change),
    replace: async (profile) => (await stored()).replace(profile),
  };
  return Host.open(challenges, store, browserShelf('replays'));
}
