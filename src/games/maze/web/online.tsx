// From a name and a code to a seat on the server that this page came from.

import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import { defaultName } from '../../../messages/compiled/maze.ts';
import * as say from '../../../messages/compiled/maze-lobby.ts';
import { PassingRefusal } from '../../../platform/http/client.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import { hasServer, type SeatOptions } from '../../../platform/rooms/client.ts';
import { codeOrRefuse, isCode } from '../../../platform/rooms/codes.ts';
import type { RoomChoice } from '../../../platform/rooms/wire.ts';
import { playerName, withPlayerName } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { Duel } from '../duel.ts';
import type { Variant } from '../rules/locked.ts';
import { HowToPlay } from './cards.tsx';
import { DuelScreen } from './duel-screen.tsx';
import { invitationTo, LobbyCard, NoServerCard, SeatForm, WhichSeatCard } from './lobby.tsx';
import { BesideTorch } from './parts.tsx';
import { forgetRoom, keepSeat, type SavedSeat, wayInto } from './saved-seats.ts';

type Request = Pick<SeatOptions, 'name' | 'order' | 'token'>;

/** Leaving the screen, which `signal` tells of, gives the seat up. */
async function takeSeat(host: Host, request: Request, variant: Variant, signal: AbortSignal): Promise<Duel> {
  const { connectOnline } = await onDemand(import('../online-link.ts'), say.onlinePlay);
  const { name, order, token } = request;
  const link = await connectOnline(
    {
      ...request,
      server: location.href,
      onSeat(seat) {
        if (signal.aborted) return;
        keepSeat({ ...seat, name }, signal);
        history.replaceState(history.state, '', invitationTo(seat.code, variant));
      },
    },
    variant,
  ).catch((error: unknown) => {
    const isRoomGone = error instanceof Refusal && !(error instanceof PassingRefusal);
    if (isRoomGone && token && order.kind === 'join') forgetRoom(order.code);
    throw error;
  });
  if (signal.aborted) link.close();
  return new Duel(host, link, 'online');
}

interface OnlineProps {
  readonly host: Host;
  readonly kind: RoomChoice['kind'];
  /** From the link, or empty. */
  readonly linkedCode: string;
  /** Of a room that is opened. One that is joined has its own. */
  readonly variant: Variant;
}

export function Online({ host, kind, linkedCode, variant }: OnlineProps) {
  const [fields, setFields] = useState({ name: playerName(host.profile), code: linkedCode });
  const [step, setStep] = useState<'asking' | 'connecting' | 'serverless' | Duel>('asking');
  const [refusal, setRefusal] = useState('');
  const [openSeats, setOpenSeats] = useState<SavedSeat[]>();
  /** The player has chosen to race against another tab of theirs. */
  const isRival = useRef(false);
  const lifetime = useRef(AbortSignal.abort());

  async function sit(chosenToken?: string): Promise<void> {
    if (step !== 'asking') return;
    try {
      const order: RoomChoice = kind === 'join' ? { kind, code: codeOrRefuse(fields.code) } : { kind };
      const isSettled = order.kind !== 'join' || chosenToken || isRival.current;
      const way = isSettled ? { token: chosenToken } : wayInto(order.code);
      if ('openSeats' in way) return setOpenSeats(way.openSeats);
      const name = fields.name.trim() && nameOrRefuse(fields.name);
      if (name !== playerName(host.profile)) void host.change((profile) => withPlayerName(profile, name));
      setOpenSeats(undefined);
      setRefusal('');
      setStep('connecting');
      setStep(await takeSeat(host, { name: name || defaultName, order, ...way }, variant, lifetime.current));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setOpenSeats(undefined);
      setRefusal(error.message);
      setStep((now) => (now === 'serverless' ? now : 'asking'));
    }
  }

  function joinAsRival(): void {
    isRival.current = true;
    setOpenSeats(undefined);
  }

  useLifetime((signal) => {
    lifetime.current = signal;
    void hasServer(location.href).then(
      (isThere) => isThere || setStep((now) => (now instanceof Duel ? now : 'serverless')),
    );
    const code = linkedCode.toUpperCase();
    const way = isCode(code) && wayInto(code);
    if (way && ('openSeats' in way || way.token)) void sit();
  });

  if (step instanceof Duel)
    return (
      <DuelScreen
        host={host}
        duel={step}
        lobby={() => <LobbyCard duel={step} isQuick={kind === 'quick'} variant={variant} />}
      />
    );
  return (
    <BesideTorch host={host}>
      {step === 'serverless' ? (
        <NoServerCard />
      ) : openSeats ? (
        <WhichSeatCard
          code={codeOrRefuse(fields.code)}
          seats={openSeats}
          resume={sit}
          joinAsRival={joinAsRival}
        />
      ) : (
        <SeatForm
          {...{ kind, fields, refusal }}
          isConnecting={step === 'connecting'}
          edit={(change) => setFields((now) => ({ ...now, ...change }))}
          submit={sit}
        >
          <HowToPlay host={host} />
        </SeatForm>
      )}
    </BesideTorch>
  );
}
