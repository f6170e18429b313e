import type { ComponentChild } from 'preact';
import type { Host } from '../../../shell/host.ts';
import { useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { sound } from '../../../shell/web/preferences.ts';
import { keepMatch } from '../best-matches.ts';
import type { Duel } from '../duel.ts';
import { lobbyNotice } from '../notices.ts';
import { DeadEnd } from './cards.tsx';
import { Race } from './race.tsx';
import { Result } from './result.tsx';
import { DEFEAT, VICTORY } from './sounds.ts';
import { Antechamber } from './stage.tsx';

interface SittingProps {
  readonly host: Host;
  readonly duel: Duel;
  /** The card to wait for a rival by. */
  readonly lobby?: () => ComponentChild;
}

/** A seat at a table, through any rematches. It is given up when this leaves the page. */
export function Sitting({ host, duel, lobby }: SittingProps) {
  const redraw = useRedraw();
  useLifetime((signal) => {
    const { mode, client } = duel;
    duel.onChange = redraw;
    duel.onDecided = (record) => {
      sound(host.profile, record.result.winner === client.seat ? VICTORY : DEFEAT);
      if (mode !== 'online') void host.write(() => keepMatch(host.replays, mode, record));
    };
    signal.addEventListener('abort', () => duel.leave());
  });
  const { client, status, sight } = duel;
  if (client.record)
    return <Result key={client.record.hash} host={host} record={client.record} duel={duel} />;
  if (sight && status.state !== 'closed') return <Race key={client.hash} {...{ host, duel, sight }} />;
  // A view is on its way, and the lobby must not flash up before it.
  if (client.rivalName !== null && status.state === 'open' && !lobbyNotice(duel)) return null;
  return (
    <Antechamber host={host}>
      {status.state === 'closed' ? (
        <DeadEnd title="Seat closed">{status.reason}</DeadEnd>
      ) : (
        client.code && lobby?.()
      )}
    </Antechamber>
  );
}
