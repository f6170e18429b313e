// Export, import, and going back to a profile that an import replaced.
import { useMemo, useState } from 'preact/hooks';
import { chooseFile, download } from '../../platform/browser/files.ts';
import { browserShelf } from '../../platform/browser/storage.ts';
import { timeOfCopy } from '../../platform/safe-store.ts';
import type { Profile } from '../../progress/profile.ts';
import { PROFILE_FILE, type ProfileExport, parseExport } from '../../progress/profile-file.ts';
import { exportProfile } from '../profile-transfer.ts';
import type { Arcade } from './arcade.ts';
import { Dialog } from './parts.tsx';

/** The profile's copies lie beside it, each under its label. */
const copies = browserShelf(PROFILE_FILE.noun);

interface Copy extends ProfileExport {
  readonly label: string;
  readonly time: Date;
}

/** Newest first. */
function copiesUnder(labels: string[]): Copy[] {
  return labels
    .sort()
    .reverse()
    .flatMap((label) => {
      const time = timeOfCopy(label);
      const parsed = time && parseExport(copies.read(label) ?? '');
      return time && parsed?.ok ? { ...parsed.value, label, time } : [];
    });
}

const standing = ({ level, prestige }: Profile) => `level ${level}, prestige ${prestige}`;

export function Transfer({ arcade }: { arcade: Arcade }) {
  const { host } = arcade;
  const labels = copies.names();
  const earlier = useMemo(() => copiesUnder(labels), [labels.join()]);
  const [restoring, setRestoring] = useState<Copy>();

  async function save() {
    await host.refresh();
    download('gauntlet-profile.json', exportProfile(host.profile, host.replays));
  }

  return (
    <section class="panel">
      <h2>Take it with you</h2>
      <p>
        The file holds your best runs too. It works here and in the terminal, with{' '}
        <code>gauntlet profile import</code>.
      </p>
      <div class="actions">
        <button type="button" onClick={save}>
          Export profile
        </button>
        <button type="button" onClick={() => chooseFile(arcade.open)}>
          Import profile
        </button>
      </div>
      {earlier.length > 0 && (
        <ul class="rows" aria-label="Replaced profiles">
          {earlier.map((copy) => (
            <li key={copy.label}>
              <span>
                Your profile until {copy.time.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
                : {standing(copy.profile)}
              </span>
              <button type="button" class="quiet" onClick={() => setRestoring(copy)}>
                Restore
              </button>
            </li>
          ))}
        </ul>
      )}
      {restoring && (
        <ImportDialog arcade={arcade} imported={restoring} close={() => setRestoring(undefined)} />
      )}
    </section>
  );
}

interface ImportProps {
  readonly arcade: Arcade;
  readonly imported: ProfileExport | Copy;
  close(): void;
}

export function ImportDialog({ arcade: { host, say }, imported, close }: ImportProps) {
  const isCopy = 'label' in imported;
  async function accept() {
    close();
    await host.replace(imported);
    if (host.notice) return;
    // It is the profile again, and the one that it replaced takes its place in the list.
    if (isCopy) copies.remove(imported.label);
    say(`${isCopy ? 'Restored' : 'Imported'} a level ${imported.profile.level} profile.`);
  }
  return (
    <Dialog title={isCopy ? 'Restore' : 'Import'}>
      <p>
        Replace your profile ({standing(host.profile)}) with this one ({standing(imported.profile)})?
      </p>
      <p>Yours is kept with its best runs, and the Profile page can restore it.</p>
      <div class="actions">
        <button type="button" class="primary" onClick={accept}>
          Replace it
        </button>
        <button type="button" data-back onClick={close}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
