import * as host from '../../../messages/compiled/host.ts';
import * as say from '../../../messages/compiled/library.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { PaceName } from '../../rules/game.ts';
import { Link } from '../host/parts.tsx';
import { routeTo } from '../host/routes.ts';
import { exportUrl } from './api.ts';

type Action = (set: SetSummary) => void;

export interface SetActions {
  readonly onPlay: (set: SetSummary, pace?: PaceName) => void;
  /** Undefined for a teacher with no colleagues. */
  readonly onOffer: Action | undefined;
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

export function SetTools({ set, onPlay, onEdit, onOffer, onDelete }: SetActions & { set: SetSummary }) {
  const { id, title } = set;
  const isOwn = !set.isStarter && !set.isColleagues;
  const button = (tool: string, action: Action) => (
    <Button
      class="quiet"
      aria-label={say.toolFor({ tool, title })}
      label={tool}
      onClick={() => action(set)}
    />
  );
  const download = (tool: string, extension: 'json' | 'csv') => (
    <Link
      class="quiet"
      download
      href={exportUrl(id, extension)}
      aria-label={say.toolFor({ tool, title })}
      label={tool}
    />
  );
  return (
    <div class="tools">
      <div class="paces">
        {button(host.paces.together, () => onPlay(set, 'together'))}
        {button(host.paces.homework, () => onPlay(set, 'homework'))}
        <Link
          class="quiet"
          href={routeTo('worksheet', id)}
          aria-label={say.toolFor({ tool: say.worksheet, title })}
          label={say.worksheet}
        />
      </div>
      {button(isOwn ? say.edit : say.editCopy, onEdit)}
      {download(say.export, 'json')}
      {download(say.exportCsv, 'csv')}
      {isOwn && onOffer && button(set.isOffered ? say.stopOffering : say.offer, onOffer)}
      {isOwn && button(say.delete, onDelete)}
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
        <p class="aside">
          {(set.isStarter ? say.starterSize : set.isColleagues ? say.colleaguesSize : say.size)(set)}
        </p>
        <SetTools {...props} />
      </div>
      <PlayButton {...props} />
    </li>
  );
}
