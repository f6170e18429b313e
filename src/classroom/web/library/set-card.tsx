import * as say from '../../../messages/compiled/library.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { exportUrl } from './api.ts';

type Action = (set: SetSummary) => void;

export interface SetActions {
  readonly onPlay: Action;
  readonly onEdit: Action;
  readonly onDelete: Action;
}

export function PlayButton({ set, onPlay }: { set: SetSummary; onPlay: Action }) {
  return (
    <button type="button" class="primary play" aria-label={say.playSet(set)} onClick={() => onPlay(set)}>
      <PixelText text={say.play} />
    </button>
  );
}

export function SetTools({ set, onEdit, onDelete }: SetActions & { set: SetSummary }) {
  const { id, title, isStarter } = set;
  const button = (tool: string, action: Action) => (
    <button type="button" class="quiet" aria-label={say.toolFor({ tool, title })} onClick={() => action(set)}>
      {tool}
    </button>
  );
  const download = (tool: string, extension: 'json' | 'csv') => (
    <a
      class="button quiet"
      download
      href={exportUrl(id, extension)}
      aria-label={say.toolFor({ tool, title })}
    >
      {tool}
    </a>
  );
  return (
    <div class="tools">
      {button(isStarter ? say.editCopy : say.edit, onEdit)}
      {download(say.export, 'json')}
      {download(say.exportCsv, 'csv')}
      {!isStarter && button(say.delete, onDelete)}
    </div>
  );
}

export function SetCard({ isFresh, ...props }: SetActions & { set: SetSummary; isFresh: boolean }) {
  const { set } = props;
  return (
    <li class={isFresh ? 'fresh' : ''}>
      <div class="grow">
        <h3>
          <bdi>{set.title}</bdi>
        </h3>
        <p class="aside">{(set.isStarter ? say.starterSize : say.size)(set)}</p>
        <SetTools {...props} />
      </div>
      <PlayButton {...props} />
    </li>
  );
}
