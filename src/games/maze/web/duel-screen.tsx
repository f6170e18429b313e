import type { ComponentChild } from 'preact';
import * as say from '../../../messages/compiled/maze-play.ts';
import type { Host } from '../../../shell/host.ts';
import { useLifetime, useRedraw, useWatch } from '../../../shell/web/parts.tsx';
import { sound } from '../../../shell/web/preferences.ts';
import { useSession } from '../../../shell/web/use-session.ts';
import type { Duel } from '../duel.ts';
import { lobbyNotice } from '../texts.ts';
import { DeadEnd } from './cards.tsx';
import { type Action, MAZE_CONTROLS } from './controls.ts';
import { WAYS } from './d-pad.tsx';
import { BesideTorch } from './parts.tsx';
import { Race } from './race.tsx';
import { Break, Result } from './result.tsx';
import { CUE_SOUNDS, DEFEAT, VICTORY } from './sounds.ts';

interface DuelScreenProps {
  readonly host: Host;
  readonly duel: Duel;
  /** The card to wait for a rival by. */
  readonly lobby?: () => ComponentChild;
}

const isWay = (action: Action): action is keyof typeof WAYS => action in WAYS;

function press(duel: Duel, action: Action, isRepeat: boolean): boolean {
  const { session } = duel;
  if (action === 'rematch' && session.showsResult) duel.rematch();
  else if (!isWay(action) || !session.isInMotion) return false;
  // A key that was already down when the race began is only heard repeating.
  else if (isRepeat) duel.hold(WAYS[action]);
  else duel.press(WAYS[action]);
  return true;
}

/** A seat at a table, through any rematches. It is given up when this leaves the page. */
export function DuelScreen({ host, duel, lobby }: DuelScreenProps) {
  const redraw = useRedraw();
  useSession(
    duel.session,
    MAZE_CONTROLS,
    {
      press: (action, isRepeat) => press(duel, action, isRepeat),
      release: (action) => isWay(action) && duel.release(WAYS[action]),
      letGo: () => duel.letGo(),
    },
    async () => (await import('./music.ts')).themeOf(duel),
  );
  useLifetime((signal) => {
    duel.onChange = redraw;
    duel.onCue = (cue) => {
      const isWon = duel.lastRound?.result.winner === duel.client.seat;
      const effect = cue === 'round' ? (isWon ? VICTORY : DEFEAT) : CUE_SOUNDS[cue];
      if (effect) sound(host.profile, effect, cue === 'step' && duel.client.sequence % 2 ? 1.2 : 1);
    };
    duel.onDecided = ({ result }) =>
      sound(host.profile, result.winner === duel.client.seat ? VICTORY : DEFEAT);
    signal.addEventListener('abort', () => duel.leave());
  });
  useWatch(() => String(duel.lastRound?.hash));
  const { client, status, sight } = duel;
  if (client.record)
    return <Result key={client.record.hash} host={host} record={client.record} duel={duel} />;
  if (duel.lastRound && duel.session.isInMotion)
    return <Break host={host} record={duel.lastRound} duel={duel} />;
  if (sight && status.state !== 'closed') return <Race key={client.hash} {...{ host, duel, sight }} />;
  // A view is on its way, and the lobby must not flash up before it.
  if (client.rivalName !== null && status.state === 'open' && !lobbyNotice(duel)) return null;
  return (
    <BesideTorch host={host}>
      {status.state === 'closed' ? (
        <DeadEnd title={say.seatClosed}>{status.reason}</DeadEnd>
      ) : (
        client.code && lobby?.()
      )}
    </BesideTorch>
  );
}
