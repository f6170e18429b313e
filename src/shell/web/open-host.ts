import { reasonIn } from '../../core/refusal.ts';
import { browserShelf, hasStored, onStoredElsewhere, writeError } from '../../platform/browser/storage.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Loaded, Store } from '../../platform/stores.ts';
import { newProfile, type Profile } from '../../progress/profile.ts';
import { Host } from '../host.ts';
import { loadCabinets, type WebGame } from './arcade.ts';
import type { profileStore } from './profile-store.ts';

/**
 * A first visit has nothing to read or book yet, so it starts without the code for either. A page cannot exit, so a
 * profile that may not be opened is left alone and play goes on without it.
 */
export async function openHost(games: readonly WebGame[]): Promise<Host> {
  // Kept, because importing it again would wait for a task, and a page that is closing runs no more of them.
  let loaded: ReturnType<typeof profileStore> | undefined;
  async function load() {
    const [code, cabinets] = await Promise.all([onDemand(import('./profile-store.ts')), loadCabinets(games)]);
    loaded ??= code.profileStore(cabinets);
    return loaded;
  }
  const stored = async () => (loaded ?? (await load())).store;
  /** Shown until there is a stored one. */
  const standIn = (notice?: string): Loaded<Profile> => ({
    value: { ...newProfile(''), waiting: games.slice(0, 1).map(({ challenge }) => challenge.gameType) },
    ...(notice && { notice }),
  });
  const store: Store<Profile> = {
    async load() {
      try {
        return loaded || hasStored() ? await (await stored()).load() : standIn(writeError());
      } catch (error) {
        return standIn(reasonIn(error));
      }
    },
    update: async (change) => (await stored()).update(change),
    replace: async (profile, copyOf) => (await stored()).replace(profile, copyOf),
  };
  const booking = () => loaded?.booking ?? load().then((code) => code.booking);
  const host = await Host.open(store, browserShelf('replays'), booking);
  onStoredElsewhere(() => void host.refresh());
  return host;
}
