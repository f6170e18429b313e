import { isOnLoopback, QrCode } from '../../../shell/web/invitation.tsx';
import { CopyLink, Dialog } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import type { Duel } from '../duel.ts';
import { lobbyNotice, troubleNotice } from '../notices.ts';
import { BoardLink } from './cards.tsx';
import { MAZE_CONTROLS } from './controls.ts';

export const invitationTo = (code: string): string => linkTo(MAZE_CONTROLS.path, 'join', { code });

export function LobbyCard({ duel, isQuick }: { duel: Duel; isQuick: boolean }) {
  const { client } = duel;
  const holdUp = lobbyNotice(duel);
  if (holdUp)
    return (
      <Dialog title={`Room ${client.code}`}>
        <p role="status">{troubleNotice(duel) ?? holdUp}</p>
        <div class="actions">
          <BoardLink label="Leave" />
        </div>
      </Dialog>
    );
  const link = invitationTo(client.code);
  const waiting = isQuick
    ? 'Waiting for the next player to ask for a quick match…'
    : 'The race starts when your rival joins.';
  return (
    <Dialog title={isQuick ? 'Quick match' : 'Room open'}>
      <p role="status">{troubleNotice(duel) ?? waiting}</p>
      <div class="invitation">
        <QrCode class="qr" link={link} label="QR code of the link" border={4} />
        <p>
          Room code
          <b class="code">
            <PixelText text={client.code} />
          </b>
          <code>{link}</code>
        </p>
      </div>
      {isOnLoopback() && (
        <p class="aside">
          This link works only on this machine. For others, run <code>gauntlet serve --lan</code> and open the
          address that it prints.
        </p>
      )}
      <div class="actions">
        <CopyLink label="Copy link" link={link} />
        <BoardLink label="Leave" />
      </div>
    </Dialog>
  );
}
