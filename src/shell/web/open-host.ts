import { reasonIn } from '../../core/refusal.ts';
import { browserShelf, hasStored, onStoredElsewhere, writeError } from '../../platform/browser/storage.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Loaded, Store } from '../../platform/stores.ts';
import type { Challenge } from '../../progress/challenge.ts';
import type { Profile } from '../../progress/profile.ts';
import { freshProfile, Host } from '../host.ts';

let storeCode: typeof import('./profile-store.ts') | undefined;

/** A first visit has nothing to read, so it starts without the code that checks stored documents. */
export async function loadProfileStore() {
  // Kept, because importing it again would wait for a task, and a page that is closing runs no more of them.
  storeCode ??= await onDemand(import('./profile-store.ts'));
  return storeCode;
}

/** A page cannot exit, so a profile that may not be opened is left alone and play goes on without it. */
export async function openHost(challenges: readonly Challenge[]): Promise<Host> {
  const stored = async () => (await loadProfileStore()).profileStore(challenges);
  const afresh = (notice?: string): Loaded<Profile> => ({
    value: freshProfile(challenges),
    ...(notice && { notice }),
  });
  const store: Store<Profile> = {
    async load() {
      try {
        return hasStored() ? await (await stored()).load() : afresh(writeError());
      } catch (error) {
        return afresh(reasonIn(error));
      }
    },
    update: async (change) => (await stored()).update(change),
    replace: async (profile, copyOf) => (await stored()).replace(profile, copyOf),
  };
  const host = await Host.open(challenges, store, browserShelf('replays'));
  onStoredElsewhere(() => void host.refresh());
  return host;
}
