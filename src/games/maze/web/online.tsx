// From a name and a code to a seat on the server that this page came from.

import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import { tabMemory } from '../../../platform/browser/tab-memory.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import { codeOrRefuse } from '../../../platform/rooms/codes.ts';
import { hasServer } from '../../../platform/rooms/seat-request.ts';
import type { Order } from '../../../platform/rooms/wire.ts';
import { playerName, withPlayerName } from '../../../progress/player-name.ts';
import type { Host } from '../../../shell/host.ts';
import { Dialog, useLifetime } from '../../../shell/web/parts.tsx';
import { Duel } from '../duel.ts';
import { DEFAULT_NAME } from '../rules/texts.ts';
import { DeadEnd, HowToPlay } from './cards.tsx';
import { invitationTo, LobbyCard } from './lobby.tsx';
import { Sitting } from './sitting.tsx';
import { Antechamber } from './stage.tsx';

const WORDS = {
  create: ['Play a friend', 'Open a room'],
  quick: ['Quick match', 'Find a rival'],
  join: ['Join a duel', 'Join'],
} as const;

const seatIn = (code: string) => tabMemory(`maze.seat.${code}`);

async function takeSeat(host: Host, name: string, order: Order, signal: AbortSignal): Promise<Duel> {
  const { connectOnline } = await onDemand(import('../online-link.ts'), 'Online play');
  const link = await connectOnline({
    server: location.href,
    name,
    order,
    token: order.kind === 'join' ? seatIn(order.code).read() : undefined,
    onSeat({ code, token }) {
      if (signal.aborted) return;
      // With these two, a reload comes back to this seat. Leaving the screen gives it up.
      seatIn(code).write(token);
      history.replaceState(null, '', invitationTo(code));
      signal.addEventListener('abort', seatIn(code).forget);
    },
  });
  if (signal.aborted) link.close();
  return new Duel(host, link, 'online');
}

interface OnlineProps {
  readonly host: Host;
  readonly kind: Order['kind'];
  /** From the link, or empty. */
  readonly linkedCode: string;
}

export function Online({ host, kind, linkedCode }: OnlineProps) {
  const [name, setName] = useState(playerName(host.profile));
  const [code, setCode] = useState(linkedCode);
  const [step, setStep] = useState<'asking' | 'connecting' | 'serverless' | Duel>('asking');
  const [refusal, setRefusal] = useState('');
  const lifetime = useRef(AbortSignal.abort());
  const codeField = useRef<HTMLInputElement>(null);

  async function sit(): Promise<void> {
    if (step !== 'asking') return;
    try {
      const order: Order = kind === 'join' ? { kind, code: codeOrRefuse(code) } : { kind };
      const chosen = name.trim() && nameOrRefuse(name);
      if (chosen !== playerName(host.profile)) void host.change((profile) => withPlayerName(profile, chosen));
      setRefusal('');
      setStep('connecting');
      setStep(await takeSeat(host, chosen || DEFAULT_NAME, order, lifetime.current));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error.message);
      setStep((now) => (now === 'serverless' ? now : 'asking'));
    }
  }

  useLifetime((signal) => {
    lifetime.current = signal;
    void hasServer(location.href).then(
      (isThere) => isThere || setStep((now) => (now instanceof Duel ? now : 'serverless')),
    );
    if (seatIn(linkedCode).read()) void sit();
    else if (!linkedCode) codeField.current?.focus();
  });

  if (step instanceof Duel)
    return (
      <Sitting host={host} duel={step} lobby={() => <LobbyCard duel={step} isQuick={kind === 'quick'} />} />
    );
  const [title, verb] = WORDS[kind];
  return (
    <Antechamber host={host}>
      {step === 'serverless' ? (
        <DeadEnd title="No server">
          Online play needs a server, and none answers here: run <code>gauntlet serve</code> and open the
          address that it prints.
        </DeadEnd>
      ) : (
        <Dialog title={title}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              void sit();
            }}
          >
            <label>
              Your name
              <input
                value={name}
                placeholder={DEFAULT_NAME}
                autocomplete="nickname"
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
            {kind === 'join' && (
              <label>
                Room code
                <input
                  ref={codeField}
                  class="code"
                  value={code}
                  autocomplete="off"
                  autocapitalize="characters"
                  spellcheck={false}
                  onInput={(event) => setCode(event.currentTarget.value)}
                />
              </label>
            )}
            <button type="submit" class="primary">
              {step === 'connecting' ? 'Connecting…' : verb}
            </button>
          </form>
          {refusal && (
            <p class="refusal" role="alert">
              {refusal}
            </p>
          )}
          <HowToPlay host={host} />
        </Dialog>
      )}
    </Antechamber>
  );
}
