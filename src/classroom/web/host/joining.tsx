// How pupils get in: the code, the address and the QR.
import { useState } from 'preact/hooks';
import { isOnLoopback, QrCode } from '../../../shell/web/invitation.tsx';
import { ARCADE, fetchReach, joinUrl } from './api.ts';
import { Fault, useLoaded } from './parts.tsx';

/** The page's own address where phones can use it, else those that the server knows. */
async function reachableBases(): Promise<readonly string[]> {
  return isOnLoopback() ? (await fetchReach()).urls : [ARCADE.href];
}

export function useJoining(code: string) {
  const { value: bases, fault, reload } = useLoaded(reachableBases);
  const [chosen, choose] = useState<string>();
  return { code, bases, base: chosen ?? bases?.[0], choose, fault, reload };
}

export type Joining = ReturnType<typeof useJoining>;

/** Phones assume the scheme of a plain address. */
const typedAddress = (base: string) => new URL('join', base).href.replace('http://', '');

const Qr = ({ url }: { url: string }) => (
  <QrCode class="host-qr" link={url} label={`QR code for ${url}`} border={3} />
);

function Code({ code }: { code: string }) {
  return (
    <output class="join-code" aria-label="Game code">
      {code}
    </output>
  );
}

function Unreachable({ code, reload }: Joining) {
  return (
    <div class="unreachable">
      <h3>Phones cannot reach this computer yet</h3>
      <p>
        Stop the server with Ctrl-C and start it again as <code>gauntlet serve --lan</code>, on the same Wi-Fi
        as the class. This game will still be here.
      </p>
      <div class="actions">
        <button type="button" onClick={reload}>
          Check again
        </button>
        <a class="button quiet" href={joinUrl(ARCADE.href, code)} target="_blank" rel="noreferrer">
          Join in a new tab
        </a>
      </div>
    </div>
  );
}

export function JoinPoster({ joining }: { joining: Joining }) {
  const { code, base, bases, choose, fault, reload } = joining;
  return (
    <section class="join-poster" aria-label="How to join">
      <div class="join-steps">
        {base && (
          <>
            <h2>On your phone, go to</h2>
            <p class="join-address">{typedAddress(base)}</p>
          </>
        )}
        <h2>{base ? 'and type the code' : 'Game code'}</h2>
        <Code code={code} />
        {bases && bases.length > 1 && (
          <label class="aside">
            Address for phones{' '}
            <select value={base} onChange={(event) => choose(event.currentTarget.value)}>
              {bases.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        )}
        <Fault text={fault} retry={reload} />
      </div>
      {base && <Qr url={joinUrl(base, code)} />}
      {bases?.length === 0 && <Unreachable {...joining} />}
    </section>
  );
}

/** For latecomers, in a corner of the sky. */
export function JoinCorner({
  joining: { code, base },
  isLocked,
  onOpen,
}: {
  joining: Joining;
  isLocked: boolean;
  onOpen: () => void;
}) {
  return (
    <div class="sky-card join-corner">
      <p>{isLocked ? 'Locked to newcomers' : base ? typedAddress(base) : 'Game code'}</p>
      <Code code={code} />
      <button type="button" class="quiet" onClick={onOpen}>
        Show QR code
      </button>
    </div>
  );
}
