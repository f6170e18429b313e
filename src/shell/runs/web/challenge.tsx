import { useMemo } from 'preact/hooks';
import * as say from '../../../messages/compiled/links.ts';
import { playerName } from '../../../progress/settings.ts';
import type { Host } from '../../host.ts';
import { CopyLink } from '../../web/parts.tsx';
import { linkTo } from '../../web/routes.ts';
import type { RunReplay } from '../game.ts';
import { packGhost } from '../ghost-link.ts';
import type { WebRunGame } from './game.ts';

/** For an end card. Nothing for a run that is too long for a link. */
export function Challenge({ kind, host, replay }: { kind: WebRunGame; host: Host; replay: RunReplay }) {
  const ghost = useMemo(() => packGhost(replay, playerName(host.profile)), [replay]);
  if (!ghost) return null;
  return <CopyLink label={say.challenge} link={linkTo(kind.path, replay.setup.mode, { ghost })} />;
}
