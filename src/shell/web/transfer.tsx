// Export, import, and going back to a profile that an import replaced.

import { useMemo, useState } from 'preact/hooks';
import * as say from '../../messages/compiled/profile.ts';
import { chooseFile, download } from '../../platform/browser/files.ts';
import { browserShelf } from '../../platform/browser/storage.ts';
import { timeOfCopy } from '../../platform/safe-store.ts';
import { PROFILE_FILE, type ProfileExport, parseExport } from '../../progress/profile-file.ts';
import { exportProfile } from '../profile-transfer.ts';
import type { Arcade } from './arcade.ts';
import { Button, Dialog } from './parts.tsx';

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
      <h2>{say.transfer.title}</h2>
      <p>{say.transfer.about({ code: (text) => <code>{text}</code> })}</p>
      <div class="actions">
        <Button label={say.transfer.export} onClick={save} />
        <Button label={say.transfer.import} onClick={() => chooseFile(arcade.open)} />
      </div>
      {earlier.length > 0 && (
        <ul class="rows" aria-label={say.transfer.copies}>
          {earlier.map((copy) => (
            <li key={copy.label}>
              <span>{say.transfer.copy({ ...copy.profile, time: copy.time })}</span>
              <Button class="quiet" label={say.transfer.restore} onClick={() => setRestoring(copy)} />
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

export function ImportDialog({ arcade, imported, close }: ImportProps) {
  const { host } = arcade;
  const { level: newLevel, prestige: newPrestige } = imported.profile;
  const isCopy = 'label' in imported;
  async function accept() {
    close();
    await host.replace(imported);
    if (host.notice) return;
    // The restored copy leaves the list, and the profile that it replaced joins it.
    if (isCopy) copies.remove(imported.label);
    arcade.say(say.transfer[isCopy ? 'restored' : 'imported'](imported.profile));
  }
  return (
    <Dialog title={isCopy ? say.transfer.restore : say.transfer.importTitle}>
      <p>{say.transfer.question({ ...host.profile, newLevel, newPrestige })}</p>
      <p>{say.transfer.isKept}</p>
      <div class="actions">
        <Button class="primary" label={say.transfer.accept} onClick={accept} />
        <Button data-back label={say.transfer.cancel} onClick={close} />
      </div>
    </Dialog>
  );
}
