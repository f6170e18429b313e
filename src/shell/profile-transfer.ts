// Export and import. Best runs belong to their profile, so they leave and arrive with it.

import { reasonIn } from '../core/refusal.ts';
import * as say from '../messages/compiled/files.ts';
import type { ClearableShelf, Shelf, Store } from '../platform/stores.ts';
import type { Profile } from '../progress/profile.ts';
import { BEST_RUN_NAME, formatExport, type ProfileExport } from '../progress/profile-file.ts';

const runNames = (shelf: Shelf) => shelf.names().filter((name) => BEST_RUN_NAME.test(name));

export function exportProfile(profile: Profile, shelf: Shelf): string {
  const runs = runNames(shelf).map((name) => [name, shelf.read(name)]);
  return formatExport({ profile, bestRuns: Object.fromEntries(runs.filter(([, text]) => text)) });
}

/**
 * A refusal leaves everything as it was. `copy` names where the former profile is kept, with its runs, and
 * `notice` tells of runs that could not be stored.
 */
export async function importProfile(
  store: Store<Profile>,
  shelf: ClearableShelf,
  { profile, bestRuns }: ProfileExport,
): Promise<{ copy: string | undefined; notice?: string }> {
  const formerRuns = runNames(shelf);
  const copy = await store.replace(profile, (former) =>
    formerRuns.length > 0 ? exportProfile(former, shelf) : undefined,
  );
  try {
    for (const name of formerRuns) shelf.remove(name);
    for (const [name, text] of Object.entries(bestRuns)) await shelf.update(name, () => text);
    return { copy };
  } catch (error) {
    return { copy, notice: say.runsNotImported({ cause: reasonIn(error) }) };
  }
}
