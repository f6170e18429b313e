import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/pupil.ts';
import { PassingRefusal } from '../../../platform/http/client.ts';
import { PUPIL_CODE_LENGTH, tidyCode } from '../../../platform/rooms/codes.ts';
import { Form } from '../../../shell/web/fields.tsx';
import { LanguageChoice } from '../../../shell/web/language.tsx';
import { Button, useLifetime } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { lookUpDesk, lookUpGame } from '../../links.ts';
import type { GameNotice, PupilEntry } from '../../protocol.ts';
import { useInterval } from '../interval.ts';
import { isolated } from '../names.tsx';
import { DeskCard, type OwnDesk, ownCode } from './desk.tsx';
import { chosenLook, Looks } from './looks.tsx';
import type { PhoneScreens } from './screens.ts';
import { type Seat, seatToResume } from './seat.ts';
import { ARCADE } from './session.ts';

interface JoinProps {
  readonly screens: PhoneScreens;
  /** From the QR. */
  readonly linkedCode: string;
  /** From the QR on a pupil's own card. */
  readonly cardCode: string | undefined;
  enter(code: string, entry: PupilEntry): Promise<void>;
}

/** How often a phone that is shut out looks whether it may come in. */
const RECHECK_MS = 3000;

type Way = 'usual' | 'ownCode' | 'guest' | 'returning';

const asksOwnCode = (game: GameNotice | undefined, way: Way, desk: OwnDesk | undefined): boolean =>
  game ? game.hasClass && way !== 'guest' && way !== 'returning' : way === 'ownCode' || desk !== undefined;

function otherWayIn(game: GameNotice | undefined, way: Way, isByOwnCode: boolean): [Way, string] {
  if (!game) return isByOwnCode ? ['usual', say.haveGameCode] : ['ownCode', say.haveOwnCode];
  if (isByOwnCode) return ['guest', say.joinAsGuest];
  return way === 'returning' ? ['usual', say.joinAsNew] : ['returning', say.otherDevice];
}

/** Two steps: the game's code, then a name or the pupil's own code. That code alone leads to their homework. */
export function Join({ screens, linkedCode, cardCode, enter }: JoinProps) {
  const { title, motto, Cover } = screens;
  const [desk, setDesk] = useState<OwnDesk>();
  const [game, setGame] = useState<GameNotice>();
  const [seat, setSeat] = useState<Seat>();
  const [way, setWay] = useState<Way>('usual');
  const [fault, setFault] = useState('');
  const [isBusy, setBusy] = useState(false);

  function attempt(work: () => Promise<unknown>): void {
    if (isBusy) return;
    setFault('');
    setBusy(true);
    void work()
      .catch((error: Error) => setFault(error.message))
      .finally(() => setBusy(false));
  }

  async function findGame(typed: string): Promise<void> {
    const found = await lookUpGame(ARCADE, typed);
    setSeat(await seatToResume(ARCADE, found.code));
    setGame(found);
  }

  async function findDesk(typed: string): Promise<void> {
    setDesk({ ...(await lookUpDesk(ARCADE, typed)), pupilCode: tidyCode(typed) });
    setWay('usual');
  }

  /** Either code does in either field, since their lengths differ. */
  const lookUp = (typed: string) =>
    attempt(() => (tidyCode(typed).length === PUPIL_CODE_LENGTH ? findDesk : findGame)(typed));

  async function arrive(): Promise<void> {
    const pupilCode = cardCode ?? ownCode.read();
    if (linkedCode) await findGame(linkedCode);
    if (pupilCode)
      await findDesk(pupilCode).catch((error) => {
        if (!cardCode && !(error instanceof PassingRefusal)) ownCode.forget();
        throw error;
      });
  }

  function leaveDesk(): void {
    if (ownCode.read() === desk?.pupilCode) ownCode.forget();
    setDesk(undefined);
  }

  async function recheck(): Promise<void> {
    if (!game) return;
    const now = await lookUpGame(ARCADE, game.code).catch(() => game);
    if (now.isOpen && !game.isOpen) setFault('');
    setGame(now);
  }

  // A refusal may mean that the game is no longer as this page shows it.
  const join = (entry: PupilEntry, code = game?.code ?? '') =>
    attempt(() =>
      enter(code, entry).catch((error) => {
        void recheck();
        throw error;
      }),
    );

  useLifetime(() => attempt(arrive));
  useInterval(recheck, RECHECK_MS, game?.isOpen === false);

  function go(to: Way): void {
    setWay(to);
    setFault('');
  }

  const isReturning = way === 'returning';
  const isByOwnCode = asksOwnCode(game, way, desk);
  const [otherWay, otherLabel] = otherWayIn(game, way, isByOwnCode);
  const isNaming = game && !isReturning && !isByOwnCode;
  const isChoosing = Boolean(isByOwnCode ? desk : isNaming);

  return (
    <main class={`phone join ${isChoosing ? 'choosing' : ''}`}>
      <header>
        <Cover />
        <h1>
          <PixelText text={title} />
        </h1>
        <p dir="auto">{game?.title ?? motto}</p>
      </header>
      {isByOwnCode && desk && (
        <DeskCard
          desk={desk}
          chosen={game?.code}
          onJoin={(code) => join({ pupilCode: desk.pupilCode, look: chosenLook(screens) }, code)}
          onReload={() => lookUp(desk.pupilCode)}
          onLeave={leaveDesk}
        />
      )}
      {isByOwnCode && !desk && (
        <Field
          label={say.ownCode}
          action={say.next}
          isCode
          submit={(typed) => attempt(() => findDesk(typed))}
        />
      )}
      {!game && way !== 'ownCode' && (
        <Field
          key={!desk}
          label={say.gameCode}
          action={say.next}
          isCode
          isAside={Boolean(desk)}
          submit={lookUp}
        />
      )}
      {seat && !isReturning && (
        <Button
          class="big"
          label={seat.name ? say.carryOnAs({ pupil: seat.name, name: isolated }) : say.carryOn}
          onClick={() => join({ token: seat.token })}
        />
      )}
      {game && isReturning && (
        <Field
          label={say.teachersCode}
          action={say.carryOn}
          isCode
          submit={(handBackCode) => join({ handBackCode })}
        />
      )}
      {isNaming && <Naming game={game} submit={(name) => join({ name, look: chosenLook(screens) })} />}
      <p class="fault" role="alert">
        {fault}
      </p>
      {isChoosing && <Looks screens={screens} />}
      {(game || !desk) && <Button class="quiet" label={otherLabel} onClick={() => go(otherWay)} />}
      {!game && <LanguageChoice />}
    </main>
  );
}

function Naming({ game, submit }: { game: GameNotice; submit(name: string): void }) {
  const closed = !game.isOpen && <p>{say.closed}</p>;
  if (!game.generatedNames) {
    return (
      <Field label={say.yourName} action={say.join} submit={submit}>
        {closed}
      </Field>
    );
  }
  return (
    <>
      {closed || <p>{say.willBeNamed}</p>}
      <Button class="primary big" label={say.join} onClick={() => submit('')} />
    </>
  );
}

interface FieldProps {
  readonly label: string;
  readonly action: string;
  readonly isCode?: boolean;
  /** Not what the screen is for, so it takes no focus. */
  readonly isAside?: boolean;
  readonly children?: ComponentChildren;
  submit(text: string): void;
}

function Field({ label, action, isCode, isAside, submit, children }: FieldProps) {
  const [text, setText] = useState('');
  useLifetime(() => isAside || document.querySelector<HTMLElement>('form input')?.focus());
  return (
    <Form onSend={() => submit(text)}>
      {children}
      <label>
        {label}
        <input
          class={isCode ? 'code' : ''}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          dir="auto"
          autocapitalize={isCode ? 'characters' : 'words'}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <Button type="submit" class={isAside ? 'big' : 'primary big'} label={action} />
    </Form>
  );
}
