import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/library.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { useRedraw } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { hostSend } from '../host/api.ts';
import { Confirm, Fault, reasonOf, useLoaded } from '../host/parts.tsx';
import { isolated } from '../names.tsx';
import { deleteSet, fetchSet, listSets } from './api.ts';
import { editing, keepDraft, openDraft } from './draft.ts';
import { Drills } from './drills.tsx';
import { Editor } from './editor.tsx';
import { ImportPreview } from './import/preview.tsx';
import { useImport } from './import/use-import.ts';
import { WayIn } from './import/way-in.tsx';
import { type SetActions, SetCard } from './set-card.tsx';
import './library.css';

interface LibraryProps extends Pick<SetActions, 'onPlay'> {
  readonly canOffer: boolean;
  isHomework(setId: string): boolean;
}

/** The host's question sets: play one, bring one in, or write one. */
export function Library({ onPlay, canOffer, isHomework }: LibraryProps) {
  const redraw = useRedraw();
  const sets = useLoaded(listSets);
  const [fault, setFault] = useState<string>();
  const [freshId, setFreshId] = useState<string>();
  const [deleting, setDeleting] = useState<SetSummary>();
  const importing = useImport();
  const fail = (error: unknown) => setFault(reasonOf(error));

  function refresh(fresh?: SetSummary): void {
    setFault(undefined);
    setFreshId(fresh?.id);
    sets.reload();
    redraw();
  }

  function open(...args: Parameters<typeof openDraft>): void {
    if (!editing.draft) openDraft(...args);
    redraw();
  }

  function close(saved?: SetSummary): void {
    editing.draft = undefined;
    keepDraft();
    refresh(saved);
  }

  const edit = ({ id, isStarter, isColleagues }: SetSummary) =>
    fetchSet(id).then(
      (set) =>
        isStarter || isColleagues ? open(undefined, { ...set, title: say.copyTitle(set) }) : open(id, set),
      fail,
    );

  const offer = ({ id, isOffered }: SetSummary) =>
    hostSend('PUT', `sets/${id}/offer`, { isOffered: !isOffered }).then(sets.reload, fail);

  const actions = { onPlay, onOffer: canOffer ? offer : undefined, onEdit: edit, onDelete: setDeleting };
  if (editing.draft) return <Editor draft={editing.draft} onClose={close} />;
  if (importing.shown)
    return <ImportPreview importing={importing} shown={importing.shown} onSaved={refresh} onPlay={onPlay} />;
  return (
    <section class="library" aria-label={say.heading}>
      <h2>
        <PixelText text={say.heading} />
      </h2>
      <WayIn importing={importing} onWrite={() => open()} />
      <Fault text={fault} />
      <Fault text={sets.fault} retry={sets.reload} />
      <ul class="sets">
        {sets.value?.map((set) => (
          <SetCard key={set.id} set={set} isFresh={set.id === freshId} {...actions} />
        ))}
        {sets.value && <Drills {...actions} />}
      </ul>
      {deleting && (
        <Confirm
          title={say.deleteSet}
          action={say.deleteForGood}
          onClose={() => setDeleting(undefined)}
          onConfirm={() => deleteSet(deleting.id).then(() => refresh(), fail)}
        >
          {say.deleteWarning({ ...deleting, name: isolated })}{' '}
          {isHomework(deleting.id) && <strong>{say.isHomework}</strong>}
        </Confirm>
      )}
    </section>
  );
}
