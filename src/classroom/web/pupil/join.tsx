import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/pupil.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { lookUpGame } from '../../links.ts';
import type { GameNotice, PupilEntry } from '../../protocol.ts';
import { isolated } from '../names.tsx';
import type { PhoneScreens } from './screens.ts';
import { type Seat, seatToResume } from './seat.ts';
import { ARCADE } from './session.ts';

interface JoinProps {
  readonly screens: PhoneScreens;
  /** From the QR. */
  readonly linkedCode: string;
  enter(code: string, entry: PupilEntry): Promise<void>;
}

/** How often a phone that is shut out looks whether it may come in. */
const RECHECK_MS = 3000;

/** Two steps: the game's code, then a name. */
export function Join({ screens: { title, motto, Cover }, linkedCode, enter }: JoinProps) {
  const [game, setGame] = useState<GameNotice>();
  const [seat, setSeat] = useState<Seat>();
  const [isReturning, setReturning] = useState(false);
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

  const lookUp = (typed: string) =>
    attempt(async () => {
      const found = await lookUpGame(ARCADE, typed);
      setSeat(await seatToResume(ARCADE, found.code));
      setGame(found);
    });

  async function recheck(): Promise<void> {
    if (!game) return;
    const now = await lookUpGame(ARCADE, game.code).catch(() => game);
    if (now.isOpen && !game.isOpen) setFault('');
    setGame(now);
  }

  // A refusal may mean that the game is no longer as this page shows it.
  const join = (entry: PupilEntry) =>
    attempt(() =>
      enter(game?.code ?? '', entry).catch((error) => {
        void recheck();
        throw error;
      }),
    );

  useLifetime(() => linkedCode && lookUp(linkedCode));
  useEffect(() => {
    const timer = game?.isOpen === false ? setInterval(recheck, RECHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [game?.isOpen]);

  function switchWay(): void {
    setReturning(!isReturning);
    setFault('');
  }

  return (
    <main class="phone join">
      <header>
        <Cover />
        <h1>
          <PixelText text={title} />
        </h1>
        <p dir="auto">{game?.title ?? motto}</p>
      </header>
      {!game && <Field label={say.gameCode} action={say.next} isCode submit={lookUp} />}
      {seat && !isReturning && (
        <button type="button" class="big" onClick={() => join({ token: seat.token })}>
          {seat.name ? say.carryOnAs({ pupil: seat.name, name: isolated }) : say.carryOn}
        </button>
      )}
      {game && isReturning && (
        <Field
          label={say.teachersCode}
          action={say.carryOn}
          isCode
          submit={(handBackCode) => join({ handBackCode })}
        />
      )}
      {game && !isReturning && <Naming game={game} submit={(name) => join({ name })} />}
      <p class="fault" role="alert">
        {fault}
      </p>
      {game && (
        <button type="button" class="quiet" onClick={switchWay}>
          {isReturning ? say.joinAsNew : say.otherDevice}
        </button>
      )}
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
      <button type="button" class="primary big" onClick={() => submit('')}>
        {say.join}
      </button>
    </>
  );
}

interface FieldProps {
  readonly label: string;
  readonly action: string;
  readonly isCode?: boolean;
  readonly children?: ComponentChildren;
  submit(text: string): void;
}

function Field({ label, action, isCode, submit, children }: FieldProps) {
  const [text, setText] = useState('');
  useLifetime(() => document.querySelector('input')?.focus());
  function onSubmit(event: Event): void {
    event.preventDefault();
    submit(text);
  }
  return (
    <form onSubmit={onSubmit}>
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
      <button type="submit" class="primary big">
        {action}
      </button>
    </form>
  );
}
