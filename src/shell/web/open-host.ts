import { Refusal } from '../../core/refusal.ts';
import { browserShelf, browserStore } from '../../platform/browser/storage.ts';
import type { Challenge } from '../../progress/challenge.ts';
import { Host, profileCodec } from '../host.ts';

/** A page cannot exit, so a profile that may not be opened is left alone and play goes on without it. */
export function openHost(challenges: readonly Challenge[]): Promise<Host> {
  const codec = profileCodec(challenges);
  const store = browserStore(codec);
  const load = () =>
    store.load().catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { value: codec.fresh(), notice: error.message };
    });
  return Host.open(challenges, { ...store, load }, browserShelf('replays'));
}
