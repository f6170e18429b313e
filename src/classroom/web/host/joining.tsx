// How pupils get in: the code, the address and the QR.

import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import { Select } from '../../../shell/web/fields.tsx';
import { isOnLoopback, QrCode } from '../../../shell/web/invitation.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { Reach } from '../../protocol.ts';
import { useInterval } from '../interval.ts';
import { ARCADE, fetchReach, joinUrl } from './api.ts';
import { Fault, Link, useLoaded } from './parts.tsx';

/** The page's own address where phones can use it, else those that the server knows. */
export async function findReach(): Promise<Reach> {
  const reach = await fetchReach();
  return isOnLoopback() ? reach : { ...reach, urls: [ARCADE.href] };
}

/** A laptop may change network at any time. */
const REACH_EVERY_MS = 4000;
const PATIENCE_MS = 60_000;

export function useJoining(code: string) {
  const { value: reach, fault, reload } = useLoaded(findReach);
  const [chosen, choose] = useState<string>();
  useInterval(reload, REACH_EVERY_MS, isOnLoopback());
  const base = reach?.urls.find((url) => url === chosen) ?? reach?.urls[0];
  return {
    code,
    isDesktop: reach?.isDesktop,
    bases: reach?.urls,
    base,
    address: base && typedAddress(base, reach),
    choose,
    fault,
    reload,
  };
}

export type Joining = ReturnType<typeof useJoining>;

/** Phones assume the scheme of a plain address. */
const typedAddress = (base: string, reach?: Reach): string =>
  new URL(reach?.joinPath ?? 'join', base).href.replace(/^http:\/\/|\/$/g, '');

const Qr = ({ url }: { url: string }) => (
  <QrCode class="host-qr" link={url} label={say.qrFor({ url })} border={3} />
);

function Code({ code }: { code: string }) {
  return (
    <output class="join-code" aria-label={say.gameCode}>
      {code}
    </output>
  );
}

/** For a lobby that is still empty. */
export function Remedies() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLate, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isLate) return null;
  return (
    <div class="remedies" role="status">
      <h3>{say.nobodyYet}</h3>
      {Object.values(say.remedies).map((remedy) => (
        <p key={remedy}>{remedy}</p>
      ))}
    </div>
  );
}

function Unreachable({ code, isDesktop, reload }: Joining) {
  return (
    <div class="unreachable">
      <h3>{say.unreachable}</h3>
      <p>{isDesktop ? say.noNetwork : say.restartOnLan({ code: (text) => <code>{text}</code> })}</p>
      <div class="actions">
        <Button label={say.checkAgain} onClick={reload} />
        <Link
          class="quiet"
          href={joinUrl(ARCADE.href, code)}
          target="_blank"
          rel="noreferrer"
          label={say.joinInTab}
        />
      </div>
    </div>
  );
}

export function JoinPoster({ joining }: { joining: Joining }) {
  const { code, base, address, bases, choose, fault, reload } = joining;
  return (
    <section class="join-poster" aria-label={say.howToJoin}>
      <div class="join-steps">
        {base && (
          <>
            <h2>{say.goTo}</h2>
            <p class="join-address">{address}</p>
          </>
        )}
        <h2>{base ? say.typeCode : say.gameCode}</h2>
        <Code code={code} />
        {bases && bases.length > 1 && (
          <label class="aside">
            {say.address} <Select value={base} set={choose} choices={bases.map((each) => [each, each])} />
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
  joining: { code, address },
  isLocked,
  onOpen,
}: {
  joining: Joining;
  isLocked: boolean;
  onOpen: () => void;
}) {
  return (
    <div class="sky-card join-corner">
      <p>{isLocked ? say.locked : address || say.gameCode}</p>
      <Code code={code} />
      <Button class="quiet" label={say.showQr} onClick={onOpen} />
    </div>
  );
}
