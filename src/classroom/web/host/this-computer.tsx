import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/laptop.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { sending } from '../library/api.ts';
import { FileButton } from '../library/file-button.tsx';
import { isolated } from '../names.tsx';
import { fetchReach, hostJson, hostSend, hostUrl } from './api.ts';
import { Confirm, Fault, Link, Modal, Panel, useWork } from './parts.tsx';

const RETRY_MS = 1000;

/** The server stops answering before it says that it will restore, so any answer is from after. */
const reloadWhenBack = () =>
  setTimeout(() => fetchReach().then(() => location.reload(), reloadWhenBack), RETRY_MS);

export function ThisComputer() {
  const [asked, ask] = useState<File | 'stop'>();
  const [notice, setNotice] = useState<string>();
  const { fault, run } = useWork();
  const onClose = () => ask(undefined);
  const stop = () => run(() => hostSend('POST', 'computer/stop').then(() => setNotice(say.stopped)));
  const restore = (file: File) =>
    run(async () => {
      await hostJson('computer/restore', sending(file));
      setNotice(say.restoring);
      reloadWhenBack();
    });
  return (
    <Panel heading={say.heading}>
      <p class="aside">{say.note}</p>
      <div class="actions">
        <Link download href={hostUrl('computer/backup').href} label={say.backUp} />
        <FileButton label={say.restore} accept=".sqlite" disabled={false} onFile={ask} />
        <Button label={say.stop} onClick={() => ask('stop')} />
      </div>
      <Fault text={fault} />
      {asked === 'stop' && (
        <Confirm title={say.stopTitle} action={say.stop} onClose={onClose} onConfirm={stop}>
          {say.stopWarning}
        </Confirm>
      )}
      {asked instanceof File && (
        <Confirm title={say.restore} action={say.restore} onClose={onClose} onConfirm={() => restore(asked)}>
          {say.restoreWarning({ file: asked.name, name: isolated })}
        </Confirm>
      )}
      {notice && (
        <Modal title={say.heading} onClose={() => setNotice(undefined)}>
          <p>{notice}</p>
        </Modal>
      )}
    </Panel>
  );
}
