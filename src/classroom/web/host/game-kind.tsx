import * as say from '../../../messages/compiled/host.ts';
import type { PaceName } from '../../rules/game.ts';
import { isolated } from '../names.tsx';

/** What tells apart the games of one set on one day. */
export function GameKind({ pace, className }: { pace: PaceName; className: string | undefined }) {
  return (
    <>
      {className && <b>{isolated(className)}</b>} {say.paces[pace]}
    </>
  );
}
