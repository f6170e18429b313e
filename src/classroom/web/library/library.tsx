import { useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { Confirm, Fault, reasonOf, useLoaded } from '../../../games/summit/web/host/parts.tsx';
import type { SetSummary } from '../../../questions/findings.ts';
import { useRedraw } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { deleteSet, exportUrl, fetchSet, listSets } from './api.ts';
import { desk, openDraft } from './draft.ts';
import { Editor } from './editor.tsx';
import { Importer } from './importer.tsx';
import './library.css';

type Action = (set: SetSummary) => void;

interface SetCardProps {
  readonly set: SetSummary;
  readonly isFresh: boolean;
  readonly onPlay: Action;
  readonly onEdit: Action;
  readonly onDelete: Action;
}

function SetCard({ set, isFresh, onPlay, onEdit, onDelete }: SetCardProps) {
  const { id, title, count, isStarter } = set;
  const tool = (label: string, action: Action) => (
    <button type="button" class="quiet" aria-label={`${label}: ${title}`} onClick={() => action(set)}>
      {label}
    </button>
  );
  const download = (label: string, extension: 'json' | 'csv') => (
    <a class="button quiet" download href={exportUrl(id, extension)} aria-label={`${label}: ${title}`}>
      {label}
    </a>
  );
  return (
    <li class={isFresh ? 'fresh' : ''}>
      <div class="grow">
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p class="aside">
          {counted(count, 'question')}
          {isStarter && ' · starter set, written by a language model'}
        </p>
        <div class="tools">
          {tool(isStarter ? 'Edit a copy' : 'Edit', onEdit)}
          {download('Export', 'json')}
          {download('Export CSV', 'csv')}
          {!isStarter && tool('Delete', onDelete)}
        </div>
      </div>
      <button type="button" class="primary play" aria-label={`Play ${title}`} onClick={() => onPlay(set)}>
        <PixelText text="Play" />
      </button>
    </li>
  );
}

/** The host's question sets: play one, bring one in, or write one. */
export function Library({ onPlay }: { onPlay: (set: { id: string; title: string; count: number }) => void }) {
  const redraw = useRedraw();
  const sets = useLoaded(listSets);
  const [fault, setFault] = useState<string>();
  const [freshId, setFreshId] = useState<string>();
  const [doomed, setDoomed] = useState<SetSummary>();
  const fail = (error: unknown) => setFault(reasonOf(error));

  function refresh(fresh?: SetSummary): void {
    setFault(undefined);
    setFreshId(fresh?.id);
    sets.reload();
    redraw();
  }

  function open(...args: Parameters<typeof openDraft>): void {
    if (!desk.draft) openDraft(...args);
    redraw();
  }

  function close(saved?: SetSummary): void {
    desk.draft = undefined;
    refresh(saved);
  }

  const edit = ({ id, isStarter }: SetSummary) =>
    fetchSet(id).then(
      (set) => (isStarter ? open(undefined, { ...set, title: `${set.title} (copy)` }) : open(id, set)),
      fail,
    );

  if (desk.draft) return <Editor draft={desk.draft} onClose={close} />;
  return (
    <section class="library" aria-label="Question sets">
      <h2>
        <PixelText text="Question sets" />
      </h2>
      <Importer onImported={refresh} onWrite={() => open()} />
      <Fault text={fault} />
      <Fault text={sets.fault} retry={sets.reload} />
      <ul class="sets">
        {sets.value?.map((set) => (
          <SetCard
            key={set.id}
            set={set}
            isFresh={set.id === freshId}
            onPlay={onPlay}
            onEdit={edit}
            onDelete={setDoomed}
          />
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete set"
          action="Delete for good"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => deleteSet(doomed.id).then(() => refresh(), fail)}
        >
          “<bdi>{doomed.title}</bdi>” will go, with its {counted(doomed.count, 'question')} and its pictures.
          That cannot be undone. Games that use it keep their questions, but lose the pictures.
        </Confirm>
      )}
    </section>
  );
}
